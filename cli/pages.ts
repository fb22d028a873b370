import type { RequestHandler } from "next/dist/server/next";
import { PACKAGE_FOLDER_VARIABLE } from "@/lib/server/site/manual";
import { listeningOrigin } from "@/lib/server/site/settings";
import { packageFolder } from "./site";

export async function loadPages(host: string, port: number): Promise<RequestHandler> {
  // After an action that redirects, Next fetches the next page from itself, at this address.
  Object.assign(process.env, {
    [PACKAGE_FOLDER_VARIABLE]: packageFolder,
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    __NEXT_PRIVATE_ORIGIN: listeningOrigin(host, port),
  });
  const { default: next } = await import("next");
  const app = next({ dir: packageFolder, hostname: host, port });
  await app.prepare();
  return app.getRequestHandler();
}
