import { buffer } from "node:stream/consumers";
import { db } from "@/lib/server/db/client";
import { readDownload } from "@/lib/server/downloads/download";
import { zip } from "@/lib/server/downloads/zip";
import { forgetAttempts } from "@/lib/server/site/throttle";
import { gm, outsider } from "@/lib/server/testing/cast";
import { unzip } from "@/lib/server/testing/unzip";
import { archiveDownload } from "../export";
import { importArchive } from "../import";

export const exported = async (campaignId: string, viewer = gm) =>
  buffer(readDownload(await archiveDownload(viewer, campaignId)));

export async function imported(bytes: Buffer, viewer = outsider, progressKey?: string) {
  if (viewer) await forgetAttempts(["importArchive", viewer.id]);
  return importArchive(viewer, new Blob([bytes]).stream(), progressKey);
}

export const zipped = (files: Map<string, Buffer | string>) =>
  buffer(
    zip(
      [...files].map(([name, content]) => ({ name, content: [content] })),
      new Date(),
    ),
  );

/** The archive after someone has changed its files. */
export async function altered(bytes: Buffer, change: (files: Map<string, Buffer | string>) => unknown) {
  const files = await unzip(bytes);
  await change(files);
  return zipped(files);
}

export const recordsIn = (files, list: string) =>
  String(files.get(`${list}.jsonl`))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A change to one list, with the manifest's count to match. */
export const inList = (list: string, change: (records) => unknown) => (files) => {
  const records = recordsIn(files, list);
  change(records);
  files.set(`${list}.jsonl`, records.map((record) => JSON.stringify(record)).join("\n"));
  inManifest((manifest) => (manifest.counts[list] = records.length))(files);
};

export const inManifest = (change: (manifest) => unknown) => (files) => {
  const manifest = JSON.parse(files.get("manifest.json"));
  change(manifest);
  files.set("manifest.json", JSON.stringify(manifest));
};

// What an import makes anew, or leaves behind on purpose.
const LOCAL = "key fingerprint order version moves resumedAt sample webp lastSeq".split(" ");
const JSON_COLUMNS = "sheet draw events amendments state sides".split(" ");

/** Every column of a campaign's rows, with a name in place of each id, so that a copy reads the same. */
export async function contentsOf(campaignId: string) {
  const own = { campaignId };
  const inOrder = [{ scene: { position: "asc" } }, { seq: "asc" }];
  const rows = {
    campaign: await db().campaign.findMany({ where: { id: campaignId }, omit: { houseRules: true, state: true } }),
    scene: await db().scene.findMany({ where: own, orderBy: { position: "asc" } }),
    image: await db().image.findMany({ where: own, orderBy: { createdAt: "asc" }, omit: { webp: true } }),
    character: await db().character.findMany({
      where: own,
      orderBy: { createdAt: "asc" },
      include: { sheetRevisions: { orderBy: { number: "asc" } } },
    }),
    post: await db().post.findMany({
      where: { scene: own },
      orderBy: inOrder,
      include: {
        revisions: { orderBy: { number: "asc" } },
        privateNotes: {
          orderBy: { position: "asc" },
          omit: { id: true },
          include: { replaced: { orderBy: { revision: "asc" }, omit: { noteId: true } } },
        },
        imageUses: { select: { imageId: true, revision: true, noteRevision: true }, orderBy: { revision: "asc" } },
      },
    }),
    call: await db().call.findMany({ where: { scene: own }, orderBy: inOrder, omit: { entrySeq: true } }),
    roll: await db().roll.findMany({
      where: own,
      orderBy: [{ order: "asc" }, { seq: "asc" }],
      include: { replay: true },
    }),
  };
  const names = new Map((await db().account.findMany()).map(({ id, name }) => [id, name]));
  for (const [table, list] of Object.entries(rows)) list.forEach(({ id }, index) => names.set(id, `${table}${index}`));

  const named = JSON.stringify(rows, (column, value) => {
    if (LOCAL.includes(column) && !(column === "key" && value.includes?.("."))) return undefined;
    // A formula's row is made a moment after its entry, whose time an import takes.
    if (column === "roll" && Array.isArray(value))
      return value.map((roll) => ({ ...roll, createdAt: roll.action && roll.createdAt }));
    if (column === "at") return undefined;
    return JSON_COLUMNS.includes(column) && typeof value === "string" && /^[[{]/.test(value)
      ? JSON.parse(value)
      : value;
  }).replace(/[0-9a-z]{20}/g, (id) => names.get(id) ?? id);
  const isAudience = (column, value) => ["audience", "cast", "waitingOn"].includes(column) && typeof value === "string";
  return JSON.parse(named, (column, value) => (isAudience(column, value) ? value.split(" ").sort() : value));
}
