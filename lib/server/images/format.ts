const SIGNATURES = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftyp(....)*avi[fs])/s;
const HEIC = /^....ftyp(....)*he[iv][cxms]/s;

/** By its first bytes, so that a file of any other kind, such as SVG, never reaches a decoder. */
export async function kindOfImage(file: Blob): Promise<"readable" | "heic" | "other"> {
  const start = Buffer.from(await file.slice(0, 64).arrayBuffer()).toString("latin1");
  if (SIGNATURES.test(start)) return "readable";
  return HEIC.test(start) ? "heic" : "other";
}
