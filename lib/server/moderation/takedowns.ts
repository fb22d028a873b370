import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, type Takedown } from "@/lib/server/db/client";
import { asAdministrator } from "./administrator";
import type { PageInput, TakedownKind } from "./inputs";
import { readPage } from "./paging";
import { loadSubjectNames } from "./subjects";

export interface TakedownView {
  id: string;
  kind: TakedownKind;
  subjectId: string;
  subjectName: string | null;
  reason: string;
  createdAt: Date;
}

export interface OwnTakedownView extends TakedownView {
  /** A description that was taken down, which is kept nowhere else. */
  text: string | null;
}

export async function listTakedowns(
  viewer: Viewer,
  page: PageInput,
): Promise<{ takedowns: TakedownView[]; next: string | null }> {
  asAdministrator(viewer);
  const { rows, next } = await readPage(page, (range) =>
    db().takedown.findMany({ orderBy: [{ createdAt: "desc" }, { id: "asc" }], ...range }),
  );
  const nameOf = await loadSubjectNames(rows.map(({ subjectId }) => subjectId));
  return { takedowns: rows.map((row) => takedownView(row, nameOf(row.subjectId))), next };
}

/** What was the viewer's, their NPCs' as a GM, and the campaigns that they belong to. */
export async function listOwnTakedowns(viewer: Viewer): Promise<OwnTakedownView[]> {
  const accountId = signedIn(viewer).id;
  const memberships = await db().membership.findMany({
    where: { accountId },
    include: { campaign: { select: { title: true } } },
  });
  const within = (seats: typeof memberships): { in: string[] } => ({ in: seats.map(({ campaignId }) => campaignId) });
  const rows = await db().takedown.findMany({
    where: {
      OR: [
        { accountId },
        { kind: "campaign", subjectId: within(memberships) },
        { accountId: null, campaignId: within(memberships.filter(({ role }) => role === "gm")) },
      ],
    },
    orderBy: { createdAt: "desc" },
  });
  const nameOf = await loadSubjectNames(rows.map(({ subjectId }) => subjectId));
  return rows.map((row) => {
    const title = memberships.find(({ campaignId }) => campaignId === row.subjectId)?.campaign.title;
    return { ...takedownView(row, title ?? nameOf(row.subjectId)), text: row.kind === "description" ? row.kept : null };
  });
}

function takedownView({ id, kind, subjectId, reason, createdAt }: Takedown, subjectName: string | null): TakedownView {
  return { id, kind: kind as TakedownKind, subjectId, subjectName, reason, createdAt };
}
