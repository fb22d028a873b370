import { createHmac } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { RequestHandler } from "next/dist/server/next";
import { PACKAGE_FOLDER_VARIABLE } from "@/lib/server/site/manual";
import { secrets } from "@/lib/server/site/secrets";
import { listeningOrigin, SetupError } from "@/lib/server/site/settings";
import { packageFolder } from "./site";

export async function loadPages(host: string, port: number): Promise<RequestHandler> {
  Object.assign(process.env, {
    [PACKAGE_FOLDER_VARIABLE]: packageFolder,
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // The build holds no key.
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: createHmac("sha256", secrets().signIn).update("actions").digest("base64"),
    // After an action that redirects, Next fetches the next page from itself, at this address.
    __NEXT_PRIVATE_ORIGIN: listeningOrigin(host, port),
    // As Next's standalone server does, so that no compiler is needed to read next.config.ts.
    __NEXT_PRIVATE_STANDALONE_CONFIG: builtConfig(),
    // Or Next would read .env files, and give the pages other settings than the rest of the server has.
    __NEXT_PROCESSED_ENV: "true",
  });
  const { default: next } = await import("next");
  await loadConfigQuietly();
  const app = next({ dir: packageFolder, hostname: host, port });
  await app.prepare();
  return app.getRequestHandler();
}

function builtConfig(): string {
  const file = join(packageFolder, ".next/required-server-files.json");
  if (!existsSync(file)) throw new SetupError(`The pages are not built. Run \`npm run build\` in ${packageFolder}.`);
  return JSON.stringify((JSON.parse(readFileSync(file, "utf8")) as { config: unknown }).config);
}

/** Next prints how long its config took to load, unless it has it already. */
async function loadConfigQuietly(): Promise<void> {
  const config = createRequire(import.meta.url)("next/dist/server/config") as typeof import("next/dist/server/config");
  await config.default("phase-production-server", resolve(packageFolder), { silent: true });
}
