import type { z } from "zod";
import { readsRevision } from "@/lib/policy/sight";
import { conflict, invalid, Refusal } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, writeSite } from "@/lib/server/db/client";
import { openPost, type PostTable } from "@/lib/server/posts/open";
import { revisionsInSight } from "@/lib/server/posts/revisions-in-sight";
import { newId } from "@/lib/server/site/random";
import type { reportInput } from "./inputs";

export const MAX_OPEN_REPORTS = 50;

/** Shows the administrators one text of a post. The same report again adds nothing. */
export async function reportPost(viewer: Viewer, postId: string, input: z.output<typeof reportInput>): Promise<void> {
  const reporterId = signedIn(viewer).id;
  const table = await openPost(viewer, postId);
  if (table.post.deleted) conflict("postDeleted");
  const revision = await storedRevision(table, input.revision);
  const report = { postId, revision, reporterId, reason: input.reason, state: "open" };
  await writeSite(async (tx) => {
    if (await tx.report.findFirst({ where: report })) return;
    if ((await tx.report.count({ where: { reporterId, state: "open" } })) >= MAX_OPEN_REPORTS) {
      throw new Refusal("tooMany", "tooManyReports", { limit: MAX_OPEN_REPORTS });
    }
    await tx.report.create({ data: { ...report, id: newId(), createdAt: new Date() } });
  });
}

/** A reader numbers only the revisions that they know of, and one that amends rolls alone leaves the text before it. */
async function storedRevision({ seat, post }: PostTable, seenAs: number | undefined): Promise<number> {
  const where = { postId: post.id };
  const revisions = await db().revision.findMany({ where, orderBy: { number: "asc" }, omit: { text: true } });
  const known = revisionsInSight(seat, post, revisions, await db().roll.findMany({ where }));
  const text = known.slice(0, seenAs).findLast(({ kind }) => kind !== "rolls");
  const readable = text && readsRevision(seat, text) && (seenAs ?? 0) <= known.length;
  return readable ? text.number : invalid("unknownRevision", "revision");
}
