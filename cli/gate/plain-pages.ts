import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { plainPages, type PlainRequest } from "@/app/_web/plain-pages";
import { signInCookie, signInIdOf } from "@/app/_web/sign-in-cookie";
import { THEME_COOKIE, themeFor } from "@/app/_web/theme";
import { logFailure } from "@/lib/server/site/log";
import { packageFolder } from "../site";
import { cookieIn, localeIn } from "./cookies";
import { sendPage } from "./send-page";

const ROUTE = "/scenes/[id]/page";
const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "cache-control": "private, no-cache, no-store, max-age=0, must-revalidate",
  vary: "rsc, Accept-Encoding",
};

let stylesheets: string[] | undefined;

/** Whether it answered. Any refusal or failure is left for Next to meet again, and to word. */
export async function answerPlainly(
  request: IncomingMessage,
  response: ServerResponse,
  { sceneId, nonce }: Pick<PlainRequest, "sceneId" | "nonce">,
): Promise<boolean> {
  const { url: path = "", headers } = request;
  if (!plainPages.draw || headers.rsc) return false;
  const page = await plainPages
    .draw({
      sceneId,
      nonce,
      path,
      stylesheets: (stylesheets ??= builtStylesheets()),
      signInId: await signInIdOf(cookieIn(headers, signInCookie())),
      locale: localeIn(headers),
      theme: themeFor(cookieIn(headers, THEME_COOKIE)),
    })
    .catch(() => null);
  if (!page) return false;
  await sendPage(request, response, HEADERS, Buffer.from(page.html));
  await page.after().catch((error: unknown) => logFailure("A page or a background task failed", error));
  return true;
}

/** From the list that Next keeps for the scene's page. */
function builtStylesheets(): string[] {
  const manifest = join(packageFolder, `.next/server/app${ROUTE}_client-reference-manifest.js`);
  const built: { __RSC_MANIFEST?: Record<string, { entryCSSFiles: Record<string, { path: string }[]> }> } = {};
  runInNewContext(readFileSync(manifest, "utf8"), built);
  return (built.__RSC_MANIFEST?.[ROUTE]?.entryCSSFiles[`[project]/app${ROUTE}`] ?? []).map(
    ({ path }) => `/_next/${path}`,
  );
}
