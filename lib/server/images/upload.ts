import { plays } from "@/lib/policy/seat";
import { forbidden } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign } from "@/lib/server/campaigns/table";
import { type Transaction, writeCampaign } from "@/lib/server/db/client";
import { newId } from "@/lib/server/site/random";
import { countAttempts } from "@/lib/server/site/throttle";
import { encodeImage, type Shape } from "./encode";

/** Until a post shows it, the image is its uploader's alone. */
export async function uploadImage(viewer: Viewer, campaignId: string, file: Blob): Promise<string> {
  const uploaderId = signedIn(viewer).id;
  if (!plays((await openCampaign(viewer, campaignId)).seat)) forbidden("notAPlayer");
  const webp = await receiveImage(uploaderId, file, "image");
  return writeCampaign(campaignId, (tx) => storeImage(tx, campaignId, uploaderId, webp));
}

export async function receiveImage(uploaderId: string, file: Blob, shape: Shape): Promise<Uint8Array<ArrayBuffer>> {
  await countAttempts(["uploadImage", uploaderId]);
  return encodeImage(file, shape);
}

export async function storeImage(
  tx: Transaction,
  campaignId: string,
  uploaderId: string,
  webp: Uint8Array<ArrayBuffer>,
): Promise<string> {
  const id = newId();
  await tx.image.create({ data: { id, campaignId, uploaderId, webp, createdAt: new Date() }, select: { id: true } });
  return id;
}

type Place = { postId: string; revision: number } | { postId: string; noteId: string };

/**
 * Lends a text's audience to the images in it: those that its writer uploaded, and those that the post showed
 * before, in a revision that is not sealed. Naming someone else's image gives nobody sight of it.
 */
export async function recordImageUses(
  tx: Transaction,
  writer: { campaignId: string; accountId: string },
  imageIds: string[],
  place: Place,
): Promise<void> {
  if (imageIds.length === 0) return;
  const { postId } = place;
  const unsealed = await tx.revision.findMany({ where: { postId, sealed: false }, select: { number: true } });
  const shownBefore = { uses: { some: { postId, revision: { in: unsealed.map(({ number }) => number) } } } };
  const inherited = "revision" in place ? [shownBefore] : [];
  const images = await tx.image.findMany({
    where: {
      id: { in: imageIds },
      campaignId: writer.campaignId,
      OR: [{ uploaderId: writer.accountId }, ...inherited],
    },
    select: { id: true },
  });
  await tx.imageUse.createMany({ data: images.map((image) => ({ id: newId(), imageId: image.id, ...place })) });
}
