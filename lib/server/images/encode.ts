import { MAX_IMAGE_BYTES, MAX_IMAGE_MEGABYTES, MAX_IMAGE_MEGAPIXELS } from "@/lib/limits";
import { invalid, Refusal } from "@/lib/refusal";
import { kindOfImage } from "./format";

const SHAPES = {
  portrait: { width: 320, height: 320, fit: "cover", position: "attention" },
  image: { width: 3200, height: 3200, fit: "inside", withoutEnlargement: true },
} as const;

export type Shape = keyof typeof SHAPES;

/** Judged by its content, turned upright, and written anew without its metadata. The shape names the form's field. */
export async function encodeImage(file: Blob, shape: Shape): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_IMAGE_BYTES) {
    throw new Refusal("tooLarge", "imageTooLarge", { limit: MAX_IMAGE_MEGABYTES }, shape);
  }
  const unreadable = (): never => invalid("notAnImage", shape);
  const kind = await kindOfImage(file);
  if (kind === "heic") invalid("heicImage", shape);
  if (kind === "other") unreadable();
  // Loaded on first use: most requests never need its memory.
  const { default: sharp } = await import("sharp");
  const image = sharp(await file.arrayBuffer(), { limitInputPixels: false, autoOrient: true, failOn: "error" });

  const { width, height } = await image.metadata().catch(unreadable);
  if (width * height > MAX_IMAGE_MEGAPIXELS * 1_000_000)
    invalid("imageTooManyPixels", shape, { limit: MAX_IMAGE_MEGAPIXELS });
  return new Uint8Array(await image.resize(SHAPES[shape]).webp({ quality: 82 }).toBuffer().catch(unreadable));
}
