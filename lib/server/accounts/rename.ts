import { lookOf } from "@/lib/look-alike";
import { EVERYONE } from "@/lib/policy/audience";
import { conflict, missing } from "@/lib/refusal";
import { db, type Prisma, writeSite } from "@/lib/server/db/client";
import { importedInto } from "@/lib/server/invites/imported";
import { PEOPLE } from "@/lib/server/moderation/accounts";
import { campaignsTouchedBy } from "@/lib/server/own-data/campaigns";
import { lockTouched } from "@/lib/server/own-data/lock-touched";
import type { Caller } from "@/lib/server/site/caller";
import { foldName } from "@/lib/text";
import { holderOf, holdFormerName } from "./former-names";
import type { NameInput } from "./inputs";
import { requirePassword } from "./passwords";
import type { Viewer } from "./viewer";

export const MAX_FORMER_NAMES = 5;

export async function changeName(viewer: Viewer, input: NameInput, caller: Caller): Promise<void> {
  const { id } = await requirePassword(viewer, input.currentPassword, caller);
  // Someone who already sits at a table could otherwise pass for another there.
  if (await looksLikeAnother(id, input.name)) conflict("nameAlike", "name");
  await renameAccount(id, input.name, MAX_FORMER_NAMES);
}

/** The old name stays the account's. Ledgers keep the name that each entry was made under, so no hash changes. */
export async function renameAccount(id: string, name: string, limit = Infinity): Promise<void> {
  const nameKey = foldName(name);
  const touched = await campaignsTouchedBy(db(), id);
  await writeSite(async (tx) => {
    const account = (await tx.account.findFirst({ where: { id, ...PEOPLE } })) ?? missing();
    const holder = await holderOf(tx, { nameKey });
    if (holder && holder !== id) conflict("nameTaken", "name");
    if (!holder && (await tx.formerName.count({ where: { accountId: id } })) >= limit) {
      conflict("tooManyNames", "name", { limit });
    }
    await tx.formerName.deleteMany({ where: { nameKey } });
    await tx.account.update({ where: { id }, data: { name, nameKey } });
    if (nameKey !== account.nameKey) await holdFormerName(tx, account);
    await lockTouched(tx, id, touched);
  });
}

/** Among the site's names, and those of the imported authors whom everyone in the account's campaigns can see. */
async function looksLikeAnother(accountId: string, name: string): Promise<boolean> {
  const seats = await db().membership.findMany({ where: { accountId } });
  const inSight: Prisma.AccountWhereInput[] = [
    { characters: { some: {} } },
    { posts: { some: { audience: EVERYONE, held: false, scene: { cast: EVERYONE } } } },
  ];
  const imported = seats.map(({ campaignId }) => ({ ...importedInto(campaignId), state: "imported", OR: inSight }));
  const accounts = await db().account.findMany({
    where: { OR: [PEOPLE, ...imported] },
    select: { id: true, name: true },
  });
  const former = await db().formerName.findMany({ select: { accountId: true, name: true } });
  const rows = [...accounts.map(({ id, name }) => ({ accountId: id, name })), ...former];
  const [look, key] = [lookOf(name), foldName(name)];
  const alike = rows.filter((row) => lookOf(row.name) === look);
  const own = alike.filter((row) => row.accountId === accountId);
  // A name that is theirs already may have its capitals and accents mended, whoever has one like it.
  return alike.length > own.length && !own.some((row) => foldName(row.name) === key);
}
