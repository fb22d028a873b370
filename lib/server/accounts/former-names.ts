// A name that was given up is held by a row of its own among the accounts, so that nobody else can take it.
import type { Account, Prisma, Reader, Transaction } from "@/lib/server/db/client";
import { newId } from "@/lib/server/site/random";

export const FORMER = "former";

/** Such a row's id is its account's, then this, then one of its own. */
const OF = "/";

export function formerNamesOf(accountId: string): Prisma.AccountWhereInput {
  return { state: FORMER, id: { startsWith: accountId + OF } };
}

/** The account that a row stands for. */
export function holderOf({ id }: Pick<Account, "id">): string {
  return id.split(OF)[0] ?? id;
}

/** For once the account has let go of the name, and of the address if one is to be held with it. */
export async function holdFormerName(
  tx: Transaction,
  { id, name, nameKey, sample }: Account,
  email: string | null = null,
): Promise<void> {
  const row = { id: id + OF + newId(), name, nameKey, sample, email, state: FORMER, passwordHash: "", mailMode: "off" };
  await tx.account.create({ data: { ...row, createdAt: new Date() } });
}

/** For each of some accounts, oldest first. */
export async function loadFormerNames(reader: Reader, accountIds: string[]): Promise<(accountId: string) => string[]> {
  const rows = await reader.account.findMany({
    where: { OR: accountIds.map(formerNamesOf) },
    select: { id: true, name: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return (accountId) => rows.filter((row) => holderOf(row) === accountId).map(({ name }) => name);
}
