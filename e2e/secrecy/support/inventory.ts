import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

const ROOT = join(import.meta.dirname, "../../..");
const METHODS = /\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g;
const SERVED_BY_NAME = /^(sitemap|robots|manifest|(opengraph|twitter)-image)$/;
// Its endpoints have rows of their own.
const API_ROUTE = "/api/v1/[...path]";

let actions: { name: string; id: string; pages: string[] }[];

/** The build's server actions, each with the pages that import it. */
export function builtActions() {
  if (actions) return actions;
  const manifest = JSON.parse(readFileSync(join(ROOT, ".next/server/server-reference-manifest.json"), "utf8"));
  return (actions = Object.entries({ ...manifest.node, ...manifest.edge }).map(([id, { exportedName, workers }]) => ({
    name: exportedName,
    id,
    pages: Object.keys(workers).map((worker) => posix.dirname(worker.slice("app".length))),
  })));
}

export function actionNamed(name: string) {
  const action = builtActions().find((one) => one.name === name);
  if (!action) throw new Error(`The build has no action named ${name}`);
  return action;
}

/** Such as `/posts/[id]` for a page, and `GET /images/[id]` for each method of a route handler. */
export function pagesAndRoutes(): string[] {
  return readdirSync(join(ROOT, "app"), { recursive: true }).flatMap((file) => {
    const { dir: address, name, ext } = posix.parse(`/${file.replaceAll(sep, "/")}`);
    // Next serves nothing from a folder whose name starts with "_".
    if (address.includes("/_") || !/^\.tsx?$/.test(ext)) return [];
    if (name === "page") return address;
    if (SERVED_BY_NAME.test(name)) return posix.join(address, name);
    if (name !== "route" || address === API_ROUTE) return [];
    const exported = readFileSync(join(ROOT, "app", file), "utf8").match(/^export (\{[^}]*\}|[^(=]*)/gm) ?? [];
    return (exported.join().match(METHODS) ?? ["?"]).map((method) => `${method} ${address}`);
  });
}

export function apiEndpoints(openApi: { paths: Record<string, object> }): string[] {
  return Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}
