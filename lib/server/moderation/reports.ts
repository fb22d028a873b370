import type { z } from "zod";
import { renderText } from "@/lib/narration/render";
import { unlessMissing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { loadNames } from "@/lib/server/campaigns/names";
import { db } from "@/lib/server/db/client";
import { openPost } from "@/lib/server/posts/open";
import { asAdministrator } from "./administrator";
import type { reportsInput } from "./inputs";
import { readPage } from "./paging";

/** All that a report shows of its post. It says nothing of the scene, the campaign, the speaker or the audience. */
export interface ReportView {
  id: string;
  reporterName: string;
  reason: string;
  authorId: string;
  authorName: string;
  /** Null unless the administrator could see the post without the report. */
  postId: string | null;
  language: string;
  html: string;
  notesHtml: string;
  createdAt: Date;
}

/** Null for someone who is not an administrator. */
export async function countOpenReports(viewer: Viewer): Promise<number | null> {
  return viewer?.admin ? db().report.count({ where: { state: "open" } }) : null;
}

/** Open ones wait oldest first. A dismissed report is never shown again. */
export async function listReports(
  viewer: Viewer,
  { state, ...page }: z.output<typeof reportsInput>,
): Promise<{ reports: ReportView[]; next: string | null }> {
  asAdministrator(viewer);
  const { rows, next } = await readPage(page, (range) =>
    db().report.findMany({
      where: { state },
      orderBy: [{ createdAt: state === "open" ? "asc" : "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  const names = await loadNames([{ accountIds: rows.map(({ reporterId }) => reporterId) }]);
  const reports: ReportView[] = [];
  for (const { id, postId, revision, reporterId, reason, createdAt } of rows) {
    const { text, notes, post } = await db().revision.findUniqueOrThrow({
      where: { postId_number: { postId, number: revision } },
      include: { post: { include: { author: { select: { name: true } }, scene: { include: { campaign: true } } } } },
    });
    const style = textStyleOf(post.scene.campaign, post.scene);
    reports.push({
      id,
      reporterName: names.account(reporterId),
      reason,
      authorId: post.authorId,
      authorName: post.author.name,
      postId: (await unlessMissing(openPost(viewer, postId))) && postId,
      language: post.scene.campaign.language,
      html: renderText(text, style).html,
      notesHtml: renderText(notes, { ...style, mode: "markdown" }).html,
      createdAt,
    });
  }
  return { reports, next };
}

/** Whether the viewer is an administrator to whom a report shows the image. */
export async function isReportedImage(viewer: Viewer, imageId: string): Promise<boolean> {
  if (!viewer?.admin) return false;
  const uses = await db().imageUse.findMany({ where: { imageId } });
  const texts = uses.flatMap(({ postId, revision }) => (revision === null ? [] : [{ postId, revision }]));
  return texts.length > 0 && (await db().report.count({ where: { state: { not: "dismissed" }, OR: texts } })) > 0;
}
