import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { inItsLanguage } from "@/components/book/words";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type BookFormat, downloadBook } from "@/lib/server/book/volume";
import { readDownload } from "@/lib/server/downloads/download";

export async function bookFile(viewer: Viewer, campaignId: string, format: BookFormat, edition = {}) {
  return buffer(readDownload(await downloadBook(viewer, campaignId, edition, format, inItsLanguage)));
}

export async function picture(width = 40, height = 30) {
  const pixels = sharp({ create: { width, height, channels: 4, background: "#00808080" } });
  return new File([await pixels.png().toBuffer()], "picture.png");
}
