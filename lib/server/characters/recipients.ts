import { type Audience, covers, EVERYONE, readAudience, storeAudience } from "@/lib/policy/audience";
import { invalid } from "@/lib/refusal";
import { type Face, FACE_FIELDS } from "@/lib/server/campaigns/names";
import { db } from "@/lib/server/db/client";

/** The characters of those who play in the campaign today. */
export function listRecipients(campaignId: string): Promise<Face[]> {
  return db().character.findMany({
    where: { campaignId, owner: { memberships: { some: { campaignId, role: { in: ["gm", "player"] } } } } },
    select: FACE_FIELDS,
    orderBy: { createdAt: "asc" },
  });
}

/** Those who can be written to in a scene: its cast, if it has one. */
export async function listSceneRecipients(scene: { campaignId: string; cast: string }): Promise<Face[]> {
  const cast = readAudience(scene.cast);
  return (await listRecipients(scene.campaignId)).filter(({ id }) => covers(cast, [id]));
}

/** The audience as it is stored. One unknown recipient refuses it whole: it is never widened or trimmed. */
export async function checkedAudience(
  scene: { campaignId: string; cast: string },
  audience: Audience,
  field = "audience",
): Promise<string> {
  if (audience !== EVERYONE && audience.length > 0) {
    const known = (await listSceneRecipients(scene)).map(({ id }) => id);
    if (!covers(known, audience)) invalid("unknownRecipient", field);
  }
  return storeAudience(audience);
}
