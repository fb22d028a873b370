import { isMemberAccount, type Seat } from "@/lib/policy/seat";
import { readsRevision, seesNote, seesPost, seesReplacedNote, seesRevision, seesScene } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { visibleCharacters } from "@/lib/server/characters/queries";
import { db, type Image } from "@/lib/server/db/client";
import { isReportedImage } from "@/lib/server/moderation/reports";
import { isOnSheetInSight } from "@/lib/server/sheets/queries";

/** An image, for whoever can see a text, a character or a sheet that shows it. */
export async function readImage(viewer: Viewer, id: string): Promise<Uint8Array<ArrayBuffer>> {
  const { campaignId } = (await db().image.findUnique({ where: { id }, select: { campaignId: true } })) ?? missing();
  if (await isReportedImage(viewer, id)) return bytesOf(id);
  return (await readImageAt(await openCampaign(viewer, campaignId), id)) ?? missing();
}

/** The same for a seat, or null. */
export async function readImageAt(table: Table, id: string): Promise<Uint8Array<ArrayBuffer> | null> {
  const image = await db().image.findUnique({ where: { id, campaignId: table.campaign.id }, omit: { webp: true } });
  return image && (await isInSight(table, image)) ? bytesOf(id) : null;
}

async function bytesOf(id: string): Promise<Uint8Array<ArrayBuffer>> {
  return (await db().image.findUniqueOrThrow({ where: { id }, select: { webp: true } })).webp;
}

async function isInSight(table: Table, { id, uploaderId }: Omit<Image, "webp">): Promise<boolean> {
  return (
    isMemberAccount(table.seat, uploaderId) ||
    (await isPortraitInSight(table, id)) ||
    (await isShownTo(table.seat, id)) ||
    (await isOnSheetInSight(table, id))
  );
}

async function isPortraitInSight(table: Table, portraitId: string): Promise<boolean> {
  return (await db().character.count({ where: { portraitId, ...visibleCharacters(table) } })) > 0;
}

async function isShownTo(seat: Seat, imageId: string): Promise<boolean> {
  const uses = await db().imageUse.findMany({
    where: { imageId },
    include: {
      post: {
        include: {
          scene: true,
          privateNotes: { include: { replaced: { omit: { text: true } } } },
          revisions: { omit: { text: true, notes: true } },
        },
      },
    },
  });
  return uses.some(({ post, revision, noteId, noteRevision }) => {
    if (!seesScene(seat, post.scene) || !seesPost(seat, post)) return false;
    const note = post.privateNotes.find(({ id }) => id === noteId);
    if (note) {
      const replaced = note.replaced.find((one) => one.revision === noteRevision);
      return seesNote(seat, note, post) && (!replaced || seesReplacedNote(seat, replaced, note));
    }
    return post.revisions.some(
      (one) => one.number === revision && seesRevision(seat, one, post) && readsRevision(seat, one),
    );
  });
}
