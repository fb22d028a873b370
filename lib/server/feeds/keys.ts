import { missing } from "@/lib/refusal";
import { type Person, PERSON_FIELDS, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign } from "@/lib/server/campaigns/table";
import { db, writeSite } from "@/lib/server/db/client";
import { randomText } from "@/lib/server/site/random";

/** The viewer's key to a campaign's feeds, made now if they had none. */
export async function createFeedKey(viewer: Viewer, campaignId: string): Promise<string> {
  const own = await ownKey(viewer, campaignId);
  const { key } = await writeSite((tx) =>
    tx.feedKey.upsert({ where: { campaignId_accountId: own }, create: { ...own, key: randomText(40) }, update: {} }),
  );
  return key;
}

export async function revokeFeedKey(viewer: Viewer, campaignId: string): Promise<void> {
  const own = await ownKey(viewer, campaignId);
  await writeSite((tx) => tx.feedKey.deleteMany({ where: own }));
}

/** Whose eyes a key lends, in one campaign alone. What they may see is asked anew each time. */
export async function personOfFeedKey(key: string, campaignId: string): Promise<Person> {
  const { accountId } = (await db().feedKey.findFirst({ where: { key, campaignId } })) ?? missing();
  return (
    (await db().account.findFirst({ where: { id: accountId, state: "active" }, select: PERSON_FIELDS })) ?? missing()
  );
}

async function ownKey(viewer: Viewer, campaignId: string): Promise<{ campaignId: string; accountId: string }> {
  const accountId = signedIn(viewer).id;
  await openCampaign(viewer, campaignId);
  return { campaignId, accountId };
}
