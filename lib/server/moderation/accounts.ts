import type { z } from "zod";
import { conflict, missing } from "@/lib/refusal";
import { FORMER_NAMES, holderOf } from "@/lib/server/accounts/former-names";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Account, db, writeSite } from "@/lib/server/db/client";
import { foldName } from "@/lib/text";
import { asAdministrator, requireAnotherAdministrator } from "./administrator";
import type { AccountAct, accountActInput, accountsInput } from "./inputs";
import { loadReasons, logAct } from "./log";
import { readPage } from "./paging";

/** Deleted and imported accounts are only names on old posts. */
export const PEOPLE = { state: { in: ["active", "suspended"] } };

const CHANGES: Record<AccountAct, Partial<Account>> = {
  suspend: { state: "suspended" },
  reinstate: { state: "active" },
  appoint: { admin: true },
  demote: { admin: false },
};

export interface AccountView {
  id: string;
  name: string;
  /** Oldest first. */
  formerNames: string[];
  admin: boolean;
  /** Why it is suspended, or null when it is not. */
  suspension: string | null;
  acts: AccountAct[];
  createdAt: Date;
}

/** Newest first. A former name finds its account if it is given whole. */
export async function listAccounts(
  viewer: Viewer,
  { name: wanted, ...page }: z.output<typeof accountsInput>,
): Promise<{ accounts: AccountView[]; next: string | null }> {
  asAdministrator(viewer);
  const part = foldName(wanted);
  const holder = await holderOf(db(), { nameKey: part });
  const exact = holder ? [holder] : [];
  // `contains` is a LIKE, in which % and _ are wildcards, and \ is an escape on one engine. So it only narrows.
  const { rows: alike, next } = await readPage(page, (range) =>
    db().account.findMany({
      where: { ...PEOPLE, OR: [{ nameKey: { contains: part.replaceAll("\\", "_") } }, { id: { in: exact } }] },
      include: { formerNames: FORMER_NAMES },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  const rows = alike.filter(({ id, nameKey }) => nameKey.includes(part) || id === holder);
  const ids = rows.map(({ id }) => id);
  const reasonFor = await loadReasons("suspend", ids);
  const accounts = rows.map((account) => ({
    id: account.id,
    name: account.name,
    formerNames: account.formerNames.map(({ name }) => name),
    admin: account.admin,
    suspension: account.state === "suspended" ? reasonFor(account.id) : null,
    acts: actsOn(account),
    createdAt: account.createdAt,
  }));
  return { accounts, next };
}

export async function actOnAccount(
  viewer: Viewer,
  id: string,
  { act, reason }: z.output<typeof accountActInput>,
): Promise<void> {
  const admin = asAdministrator(viewer);
  await writeSite(async (tx) => {
    const account = (await tx.account.findFirst({ where: { id, ...PEOPLE } })) ?? missing();
    if (!actsOn(account).includes(act)) conflict("accountChanged");
    if (act === "suspend" || act === "demote") await requireAnotherAdministrator(tx, account);
    if (act === "suspend") {
      await tx.signIn.deleteMany({ where: { accountId: id } });
      // Where sign-ups are by invitation, their own links would be their way back in.
      await tx.invite.updateMany({ where: { inviterId: id }, data: { ended: true } });
    }
    await tx.account.update({ where: { id }, data: CHANGES[act] });
    await logAct(tx, admin, act, id, reason);
  });
}

function actsOn({ state, admin, sample }: Account): AccountAct[] {
  if (state === "suspended") return ["reinstate"];
  if (admin) return ["suspend", "demote"];
  return sample ? ["suspend"] : ["suspend", "appoint"];
}
