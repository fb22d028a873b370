import { isGm } from "@/lib/policy/seat";
import type { Table } from "@/lib/server/campaigns/table";
import { db, type Prisma } from "@/lib/server/db/client";
import { visibleCalls, visibleRolls, visibleScenes } from "@/lib/server/db/visible";

/** A query takes only so many values. */
const IDS_A_QUERY = 10_000;

/** The entries that the seat cannot open. It fetches only the secrets, which are few beside the rest. */
export async function countSealed({ campaign, seat }: Table): Promise<number> {
  const own = { campaignId: campaign.id };
  const scene = { ...own, ...visibleScenes(seat) };
  const select = { id: true };
  const rolls = await db().roll.findMany({
    where: { ...own, entrySeq: { not: null }, NOT: { scene, faceDown: false, ...visibleRolls(seat) } },
    select,
  });
  const calls = await db().call.findMany({ where: { scene: own, NOT: { scene, ...visibleCalls(seat) } }, select });

  // A call's hidden entry is an answer that an import found face down, and so never had.
  const hidden = { hidden: true, ...(isGm(seat) && { callId: { not: null } }) };
  const count = (where: Prisma.LedgerEntryWhereInput): Promise<number> =>
    db().ledgerEntry.count({ where: { ...own, ...where } });
  let sealed = await count(hidden);
  for (const [column, secrets] of Object.entries({ rollId: rolls, callId: calls })) {
    for (let from = 0; from < secrets.length; from += IDS_A_QUERY) {
      const ids = secrets.slice(from, from + IDS_A_QUERY).map(({ id }) => id);
      sealed += await count({ [column]: { in: ids }, NOT: hidden });
    }
  }
  return sealed;
}
