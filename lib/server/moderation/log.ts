import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { db, type Transaction } from "@/lib/server/db/client";
import { newId } from "@/lib/server/site/random";
import { asAdministrator } from "./administrator";
import type { AccountAct, PageInput, SignUpMode, TakedownKind } from "./inputs";
import { readPage } from "./paging";
import { loadSubjectNames } from "./subjects";

export type Act =
  AccountAct | `signUps.${SignUpMode}` | `${"takeDown" | "restore"}.${TakedownKind}` | "invite" | "revoke" | "dismiss";

export interface LogEntryView {
  id: string;
  adminName: string;
  act: Act;
  subjectId: string | null;
  subjectName: string | null;
  reason: string;
  createdAt: Date;
}

/** The only write that the log has. It goes in the transaction of the act itself. */
export async function logAct(
  tx: Transaction,
  admin: Person,
  act: Act,
  subjectId: string | null,
  reason: string,
): Promise<void> {
  // Its time is an entry's place in the log, so it comes after the last one's whatever the clock says.
  const last = await tx.moderationEntry.findFirst({ orderBy: { createdAt: "desc" } });
  const createdAt = new Date(Math.max(Date.now(), (last?.createdAt.getTime() ?? 0) + 1));
  await tx.moderationEntry.create({ data: { id: newId(), adminId: admin.id, act, subjectId, reason, createdAt } });
}

/** The reason that was last given for an act, on each of some subjects. */
export async function loadReasons(act: Act, subjectIds: string[]): Promise<(subjectId: string) => string> {
  const entries = await db().moderationEntry.findMany({
    where: { act, subjectId: { in: subjectIds } },
    orderBy: { createdAt: "desc" },
  });
  return (subjectId) => entries.find((entry) => entry.subjectId === subjectId)?.reason ?? "";
}

export async function readLog(
  viewer: Viewer,
  page: PageInput,
): Promise<{ entries: LogEntryView[]; next: string | null }> {
  asAdministrator(viewer);
  const { rows, next } = await readPage(page, (range) =>
    db().moderationEntry.findMany({ orderBy: [{ createdAt: "desc" }, { id: "asc" }], ...range }),
  );
  const nameOf = await loadSubjectNames(rows.flatMap(({ adminId, subjectId }) => [adminId, subjectId]));
  const entries = rows.map(({ id, adminId, act, subjectId, reason, createdAt }) => ({
    id,
    adminName: nameOf(adminId) ?? "",
    act: act as Act,
    subjectId,
    subjectName: nameOf(subjectId),
    reason,
    createdAt,
  }));
  return { entries, next };
}
