import { sceneMetadata } from "@/app/_web/metadata";
import { plainDocument } from "@/app/_web/plain-document";
import type { PlainPage, PlainRequest } from "@/app/_web/plain-pages";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { recordReading } from "@/lib/server/scenes/reading";
import { newId } from "@/lib/server/site/random";
import { translatorFor } from "@/messages";
import { openPage, sceneBody } from "./scene-body";

/** Null for the last page, and for any other with a form on it, such as a verdict to give. */
export async function drawPlainPage(request: PlainRequest): Promise<PlainPage | null> {
  const { sceneId, signInId, path, locale, theme } = request;
  // Of a name given twice, Next's page takes the first.
  const query = Object.fromEntries([...new URL(path, "http://site").searchParams].reverse());
  if (!(query.page === "first" || query.before || query.after || query.glance)) return null;

  const viewer = signInId ? await viewerOfSignIn(signInId) : null;
  const opened = await openPage(viewer, sceneId, query);
  const { page, reading } = opened;
  if (!page.hasLater) return null;
  const onlooker = { viewer, locale, theme, path, t: translatorFor(locale) };
  const body = await sceneBody(onlooker, opened, newId());
  const html = await plainDocument(onlooker, request, sceneMetadata(onlooker, page, query.at), body);
  return html === null ? null : { html, after: async () => void (reading && (await recordReading(reading))) };
}
