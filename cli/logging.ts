import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { factsOf } from "@/lib/server/site/error-facts";
import { log, logFailure } from "@/lib/server/site/log";
import { declareRoute, routeOf } from "@/lib/server/site/routes";
import { settings } from "@/lib/server/site/settings";
import { replayed } from "./gate/recording";
import { packageFolder } from "./site";

const ROUTINE = /^\/(_next\/static\/|api\/v1\/health$)/;

export function startLogging(): void {
  log.level = settings().logLevel;
  declarePages();
  // The log may be a file on the disk that is full, or a pipe that nobody reads any more.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  // Next prints whole errors, and warnings that quote addresses and headers. It also catches what nothing else does.
  console.error = console.warn = (...printed: unknown[]) => {
    const error = printed.find((one) => one instanceof Error);
    if (error) logFailure("A page or a background task failed", error);
    else log.warn({ stack: factsOf(new Error()).stack.slice(1) }, "A library printed a warning");
  };
}

function declarePages(): void {
  const manifest = readFileSync(join(packageFolder, ".next/server/app-paths-manifest.json"), "utf8");
  for (const pattern of ["/_next/static", ...Object.keys(JSON.parse(manifest))]) declareRoute(pattern);
}

export function logRequest({ method, url = "" }: IncomingMessage, response: ServerResponse): void {
  const start = performance.now();
  response.once("close", () => {
    // A request whose sender left before it was answered has no status.
    const status = response.headersSent ? response.statusCode : null;
    const level = status && status >= 500 ? "warn" : ROUTINE.test(url) ? "debug" : "info";
    if (!log.isLevelEnabled(level)) return;
    const ms = Math.round(performance.now() - start);
    log[level]({ method, route: routeOf(url), status, ms, ...(replayed.has(response) && { kept: true }) }, "Request");
  });
}
