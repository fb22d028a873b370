import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { LOCALE_COOKIE, localeFor } from "@/app/_web/locale";
import { plainPages, type PlainRequest } from "@/app/_web/plain-pages";
import { signInCookie, signInIdOf } from "@/app/_web/sign-in-cookie";
import { THEME_COOKIE, themeFor } from "@/app/_web/theme";
import { logFailure } from "@/lib/server/site/log";
import { packageFolder } from "../site";
import { cookieIn } from "./cookies";
import { sendPage } from "./send-page";

const ROUTE = "/scenes/[id]/page";
const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "cache-control": "private, no-cache, no-store, max-age=0, must-revalidate",
  vary: "rsc, Accept-Encoding",
};

type Assets = Pick<PlainRequest, "stylesheets" | "fonts">;
let assets: Assets | undefined;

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
      ...{ sceneId, nonce, path, ...(assets ??= builtAssets()) },
      signInId: await signInIdOf(cookieIn(headers, signInCookie())),
      locale: localeFor(cookieIn(headers, LOCALE_COOKIE), headers["accept-language"]),
      theme: themeFor(cookieIn(headers, THEME_COOKIE)),
    })
    .catch(() => null);
  if (!page) return false;
  await sendPage(request, response, HEADERS, Buffer.from(page.html));
  await page.after().catch((error: unknown) => logFailure("A page or a background task failed", error));
  return true;
}

/** From the lists that Next keeps for the scene's page. */
function builtAssets(): Assets {
  const read = (file: string): string => readFileSync(join(packageFolder, ".next/server", file), "utf8");
  const built: { __RSC_MANIFEST?: Record<string, { entryCSSFiles: Record<string, { path: string }[]> }> } = {};
  runInNewContext(read(`app${ROUTE}_client-reference-manifest.js`), built);
  const fonts = JSON.parse(read("next-font-manifest.json")) as { app: Record<string, string[]> };
  const entry = `[project]/app${ROUTE}`;
  return {
    stylesheets: (built.__RSC_MANIFEST?.[ROUTE]?.entryCSSFiles[entry] ?? []).map(({ path }) => `/_next/${path}`),
    fonts: (fonts.app[entry] ?? []).map((path) => `/_next/${path}`),
  };
}
