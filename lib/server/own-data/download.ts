import { GUEST_SEAT } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import { getSuspension } from "@/lib/server/accounts/suspension";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { seatOf } from "@/lib/server/campaigns/table";
import { type Campaign, db } from "@/lib/server/db/client";
import type { Download } from "@/lib/server/downloads/download";
import { zip, type ZipEntry } from "@/lib/server/downloads/zip";
import { scenesInSight } from "@/lib/server/scenes/open";
import { foldName } from "@/lib/text";
import type { T } from "@/messages/translate";
import { accountRecord } from "./account-record";
import { campaignsTouchedBy } from "./campaigns";
import { type OwnPlace, postsText } from "./posts-text";
import { rollsJson } from "./rolls-json";
import { characterRecords, tableRecord } from "./table-records";

type Advance = (units?: number) => void;

/** What they wrote is theirs wherever it is. What others wrote, titles included, is given only while they can see it. */
export async function downloadOwnData(viewer: Viewer, t: T): Promise<Download> {
  const person = signedIn(viewer);
  const texts = await db().revision.count({ where: { editorId: person.id, kind: { not: "rolls" } } });
  const today = new Date(new Date().toDateString());
  return {
    name: `bitacora-${person.name}.zip`,
    type: "application/zip",
    total: texts + (await db().image.count({ where: { uploaderId: person.id } })),
    content: (advance) => zip(entries(person, t, advance), today),
  };
}

async function* entries(person: Person, t: T, advance: Advance): AsyncGenerator<ZipEntry> {
  yield { name: "README.txt", content: t("ownData.file.readme") };
  yield { name: "account.json", content: readable(await accountRecord(person)) };
  const suspended = (await getSuspension(person.id)) !== null;
  for (const campaign of await campaignsTouchedBy(db(), person.id)) {
    const place = await placeIn(campaign, person.id, suspended);
    const folder = `campaigns/${place.visible ? slug(campaign.title) : ""}${campaign.id}`;
    yield { name: `${folder}/posts.md`, content: postsText(place, t, advance) };
    yield { name: `${folder}/rolls.json`, content: rollsJson(place) };
    yield { name: `${folder}/characters.json`, content: readable(await characterRecords(place)) };
    yield { name: `${folder}/table.json`, content: readable(await tableRecord(place)) };
    const where = { campaignId: campaign.id, uploaderId: person.id };
    for (const { id } of await db().image.findMany({ where, select: { id: true }, orderBy: { id: "asc" } })) {
      const { webp } = await db().image.findUniqueOrThrow({ where: { id } });
      yield { name: `${folder}/images/${id}.webp`, content: webp };
      advance();
    }
  }
}

async function placeIn(campaign: Campaign, accountId: string, suspended: boolean): Promise<OwnPlace> {
  // A suspended member sees no more of a campaign than one who has left it.
  const seat = suspended ? { ...GUEST_SEAT, accountId } : await seatOf(db(), campaign.id, accountId);
  const visible = seesCampaign(seat, campaign);
  const scenes = visible ? await scenesInSight({ campaign, seat }) : [];
  return { accountId, campaign, seat, visible, sceneTitles: new Map(scenes.map(({ id, title }) => [id, title])) };
}

function readable(record: unknown): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

/** A title as the start of a folder's name, which every system can unpack. */
function slug(title: string): string {
  const words = foldName(title).match(/[a-z0-9]+/g) ?? [];
  return words
    .slice(0, 6)
    .map((word) => `${word.slice(0, 20)}-`)
    .join("");
}
