import type { LedgerEntry, Prisma, Reader } from "@/lib/server/db/client";
import { BATCH, inBatches } from "@/lib/server/downloads/batches";
import { takingTurns } from "@/lib/server/site/taking-turns";

/** A ledger's rows in order, with only a batch in memory. Other requests get their turn between them. */
export async function* ledgerRows(
  reader: Reader,
  campaignId: string,
  among: Prisma.LedgerEntryWhereInput = {},
): AsyncGenerator<LedgerEntry> {
  const stepAside = takingTurns();
  const batches = inBatches<LedgerEntry>((last) =>
    reader.ledgerEntry.findMany({
      where: { campaignId, seq: { gt: last?.seq ?? -1 }, AND: among },
      orderBy: { seq: "asc" },
      take: BATCH,
    }),
  );
  for await (const rows of batches) {
    for (const row of rows) {
      yield row;
      await stepAside();
    }
  }
}
