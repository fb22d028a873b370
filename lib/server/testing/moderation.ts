import sharp from "sharp";
import { imageMarkup } from "@/lib/narration/image-markup";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { uploadImage } from "@/lib/server/images/upload";
import { listReports } from "@/lib/server/moderation/reports";
import { admin } from "./cast";

export const CALLER = { address: "127.0.0.1", local: true };

const pixels = sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } });
export const PICTURE = new Blob([await pixels.png().toBuffer()]);

export async function upload(uploader: Viewer, campaignId: string) {
  const id = await uploadImage(uploader, campaignId, PICTURE);
  return { id, markup: imageMarkup(id, "A map") };
}

export async function reportsFor(reason: string, state: "open" | "upheld" = "open") {
  return (await listReports(admin, { state })).reports.filter((report) => report.reason === reason);
}
