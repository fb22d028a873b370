import { forbidden } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { asGm, openCampaign } from "@/lib/server/campaigns/table";
import { type Campaign, db, type Reader } from "@/lib/server/db/client";
import { fromSnapshot } from "@/lib/server/db/snapshot";
import type { Download } from "@/lib/server/downloads/download";
import { zip, type ZipEntry } from "@/lib/server/downloads/zip";
import { unlessDiskFull } from "@/lib/server/site/optional-write";
import { countAttempts } from "@/lib/server/site/throttle";
import * as format from "./format/files";
import { type CallEntries, calls, ledger } from "./write/ledger";
import { posts } from "./write/posts";
import { rolls } from "./write/rolls";
import { Source } from "./write/source";
import { campaignRecordOf, characters, images, people, scenes, sheets } from "./write/table";

/** All that a GM may see of a campaign, as it stands at one moment. */
export async function archiveDownload(viewer: Viewer, campaignId: string): Promise<Download> {
  const { campaign, gm } = await asGm(viewer, openCampaign, campaignId);
  if (campaign.takenDown) forbidden("campaignTakenDown");
  await unlessDiskFull(countAttempts(["exportArchive", gm.id]));
  return archiveOf(campaign);
}

/** For the command line, whose user holds the database anyway. */
export async function archiveForOperator(idOrAddress: string): Promise<Download | null> {
  const id = /\/campaigns\/([^/?#]+)/.exec(idOrAddress)?.[1] ?? idOrAddress.trim();
  const campaign = await db().campaign.findUnique({ where: { id } });
  return campaign && archiveOf(campaign);
}

/** Dice that an archive made now would leave out. */
export async function countFaceDown(viewer: Viewer, campaignId: string): Promise<number> {
  await asGm(viewer, openCampaign, campaignId);
  return db().roll.count({ where: { campaignId, faceDown: true } });
}

async function archiveOf({ id: campaignId, title }: Campaign): Promise<Download> {
  return {
    name: `${title}.zip`,
    type: "application/zip",
    total:
      (await db().post.count({ where: { scene: { campaignId } } })) +
      (await db().roll.count({ where: { campaignId } })),
    content: (advance) => fromSnapshot((reader) => zip(files(reader, campaignId, advance), new Date())),
  };
}

async function* files(reader: Reader, id: string, advance: () => void): AsyncGenerator<ZipEntry> {
  const source = new Source(reader, await reader.campaign.findUniqueOrThrow({ where: { id } }));
  const counts = { people: 0, images: 0, characters: 0, sheets: 0, scenes: 0, posts: 0, calls: 0, rolls: 0 };
  function list<Name extends format.List>(name: Name, records: AsyncIterable<format.RecordOf<Name>>): ZipEntry {
    async function* lines(): AsyncGenerator<string> {
      for await (const record of records) {
        counts[name]++;
        if (name === "posts" || name === "rolls") advance();
        yield `${JSON.stringify(record)}\n`;
      }
    }
    return { name: format.listFile(name), content: lines() };
  }

  const ofCalls: CallEntries = new Map();
  yield list("scenes", scenes(source));
  yield list("characters", characters(source));
  yield list("sheets", sheets(source));
  yield list("posts", posts(source));
  yield { name: format.LEDGER_FILE, content: ledger(source, ofCalls) };
  yield list("calls", calls(source, ofCalls));
  yield list("rolls", rolls(source));
  yield list("images", images(source));
  yield list("people", people(source));
  for (const imageId of source.images) {
    const { webp } = await reader.image.findUniqueOrThrow({ where: { id: imageId }, select: { webp: true } });
    yield { name: format.imageFile(imageId), content: webp };
  }
  const manifest: format.Manifest = {
    format: format.ARCHIVE_FORMAT,
    version: format.ARCHIVE_VERSION,
    campaign: campaignRecordOf(source.campaign),
    counts,
  };
  yield { name: format.MANIFEST_FILE, content: `${JSON.stringify(manifest, null, 2)}\n` };
}
