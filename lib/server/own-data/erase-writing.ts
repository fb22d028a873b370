import type { Transaction } from "@/lib/server/db/client";

/** In place of a post's fingerprint. */
const ERASED = "";

/**
 * Each post leaves a tombstone with its rolls. Characters keep their names and sheets, which play has rested on. With
 * `sparesReported`, a report that has not been dismissed stays, with the revision and the images that it shows.
 */
export async function eraseWriting(tx: Transaction, accountId: string, sparesReported: boolean): Promise<void> {
  const own = { authorId: accountId };
  const spared: { postId: string; revision: number }[] = [];
  for (const { id, postId, revision, state } of await tx.report.findMany({ omit: { reason: true } })) {
    if (!(await tx.post.count({ where: { id: postId, ...own } }))) continue;
    if (sparesReported && state !== "dismissed") spared.push({ postId, revision });
    else await tx.report.delete({ where: { id } });
  }
  const shown = await tx.imageUse.findMany({ where: { OR: spared }, select: { id: true } });
  await tx.imageUse.deleteMany({
    where: {
      OR: [{ post: own, noteId: null }, { image: { uploaderId: accountId } }],
      id: { notIn: shown.map(({ id }) => id) },
    },
  });
  await tx.replacedNote.deleteMany({ where: { note: own } });
  await tx.privateNote.deleteMany({ where: own });
  // A GM's amendment of their post is mostly their words too.
  const NOT = spared.map(({ postId, revision }) => ({ postId, number: revision }));
  await tx.revision.updateMany({ where: { post: own, NOT }, data: { text: "", notes: "" } });
  await tx.post.updateMany({ where: own, data: { deleted: true, html: "", notesHtml: "", fingerprint: ERASED } });
  await tx.character.updateMany({ where: { ownerId: accountId }, data: { description: "" } });
  for (const { id, campaignId } of await tx.image.findMany({
    where: { uploaderId: accountId },
    omit: { webp: true },
  })) {
    await tx.character.updateMany({ where: { portraitId: id }, data: { portraitId: null } });
    const pictured = await tx.character.findMany({ where: { campaignId, sheet: { contains: `"${id}"` } } });
    for (const one of pictured) {
      await tx.character.update({ where: { id: one.id }, data: { sheet: one.sheet.replaceAll(`"${id}"`, "null") } });
    }
  }
  await tx.image.deleteMany({ where: { uploaderId: accountId, uses: { none: {} } } });
}

/** Erases what was spared for a post's reports, once they are dismissed. */
export async function eraseDismissed(tx: Transaction, postId: string): Promise<void> {
  const select = { authorId: true, scene: { select: { campaignId: true } } };
  const post = await tx.post.findFirst({ where: { id: postId, fingerprint: ERASED }, select });
  if (!post) return;
  const { campaignId } = post.scene;
  await tx.report.deleteMany({ where: { postId, state: "dismissed" } });
  const reported = { notIn: (await tx.report.findMany({ where: { postId } })).map(({ revision }) => revision) };
  await tx.revision.updateMany({ where: { postId, number: reported }, data: { text: "", notes: "" } });
  await tx.imageUse.deleteMany({ where: { postId, noteId: null, revision: reported } });
  await tx.image.deleteMany({ where: { campaignId, uploaderId: post.authorId, uses: { none: {} } } });
}

/** An account's reports go with it, and so does whatever was spared for them alone. */
export async function eraseReportsBy(tx: Transaction, reporterId: string): Promise<void> {
  const reports = await tx.report.findMany({ where: { reporterId }, select: { postId: true } });
  await tx.report.deleteMany({ where: { reporterId } });
  for (const postId of new Set(reports.map((report) => report.postId))) await eraseDismissed(tx, postId);
}

/** An image that no text, portrait or sheet shows was its uploader's alone. */
export async function eraseUnshownImages(tx: Transaction, uploaderId: string): Promise<void> {
  const unposted = await tx.image.findMany({ where: { uploaderId, uses: { none: {} } }, omit: { webp: true } });
  for (const { id, campaignId } of unposted) {
    const shown = { campaignId, OR: [{ portraitId: id }, { sheet: { contains: id } }] };
    if ((await tx.character.count({ where: shown })) === 0) await tx.image.deleteMany({ where: { id } });
  }
}
