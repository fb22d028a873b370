import type { Account, Reader, Transaction } from "@/lib/server/db/client";

/** For a query of accounts: oldest first. */
export const FORMER_NAMES = { select: { name: true }, orderBy: { createdAt: "asc" } } as const;

/** The id of the account that has a name or an address, or still holds it. No index spans both, so ask in `writeSite`. */
export async function holderOf(reader: Reader, where: { nameKey: string } | { email: string }): Promise<string | null> {
  const account = await reader.account.findUnique({ where, select: { id: true } });
  return account?.id ?? (await reader.formerName.findUnique({ where }))?.accountId ?? null;
}

export async function holdFormerName(
  tx: Transaction,
  { id, name, nameKey }: Account,
  email: string | null = null,
): Promise<void> {
  await tx.formerName.create({ data: { accountId: id, name, nameKey, email, createdAt: new Date() } });
}
