import { db } from "@/lib/server/db/client";
import { currentMoment, untilAnyWrite } from "@/lib/server/db/remember";

export { LONGEST_KEPT_MS } from "@/lib/server/db/remember";

/**
 * Changes whenever a scene's page may have. Secrets change it too, so it never leaves the server. A guest's page shows
 * only the campaign. A signed-in person's also rests on their sign-in, draft and inbox, and on their other campaigns.
 */
export async function versionOfScenePage(sceneId: string, signedIn: boolean): Promise<string> {
  if (signedIn) return currentMoment();
  const scene = await untilAnyWrite(["version", sceneId], () =>
    db().scene.findUnique({ where: { id: sceneId }, select: { campaign: { select: { version: true } } } }),
  );
  return String(scene?.campaign.version);
}
