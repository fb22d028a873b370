import { setImmediate } from "node:timers/promises";
import { lockCampaign, type Prisma } from "@/lib/server/db/client";

/** Each after those that it refers to. */
const TABLES = [
  "account",
  "image",
  "character",
  "sheetRevision",
  "scene",
  "post",
  "revision",
  "privateNote",
  "replacedNote",
  "imageUse",
  "call",
  "roll",
  "replay",
  "ledgerEntry",
] as const;

type Table = (typeof TABLES)[number];

export type Rows = {
  [Name in Table]?: Extract<
    Prisma.TypeMap["model"][Capitalize<Name>]["operations"]["createMany"]["args"]["data"],
    unknown[]
  >;
};

type AnyTable = { createMany(rows: { data: object[] }): Promise<unknown> };

/** Prisma spends about a millisecond on each, and the site answers nobody meanwhile. */
const RECORDS_A_WRITE = 25;

/** Stores rows a few at a time, so that other writers never wait long. Each write is also the import's sign of life. */
export async function storeRows(campaignId: string, records: AsyncIterable<Rows> | Iterable<Rows>): Promise<void> {
  let batch: Rows[] = [];
  async function write(): Promise<void> {
    await lockCampaign(campaignId, async (tx) => {
      await tx.campaign.update({ where: { id: campaignId }, data: { resumedAt: new Date() }, select: { id: true } });
      for (const table of TABLES) {
        const data = batch.flatMap((rows): object[] => rows[table] ?? []);
        if (data.length > 0) await (tx[table] as unknown as AnyTable).createMany({ data });
      }
    });
    batch = [];
    await setImmediate();
  }
  for await (const rows of records) if (batch.push(rows) === RECORDS_A_WRITE || rows.image) await write();
  if (batch.length > 0) await write();
}
