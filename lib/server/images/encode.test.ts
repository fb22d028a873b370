import sharp from "sharp";
import { expect, test } from "vitest";
import { refusal } from "@/lib/server/testing/refusals";
import { encodeImage } from "./encode";

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });
const encode = async (bytes, shape = "image") => encodeImage(new Blob([await bytes], { type: "image/png" }), shape);

test("a photograph is turned upright and loses its metadata", async () => {
  const photo = await picture(40, 20)
    .withExif({ IFD0: { Artist: "albatross" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes("albatross")).toBe(true);
  const encoded = Buffer.from(await encode(photo));
  const { format, width, height, exif, icc, xmp } = await sharp(encoded).metadata();
  expect({ format, width, height, exif, icc, xmp }).toEqual({ format: "webp", width: 20, height: 40 });
  expect(encoded.includes("albatross")).toBe(false);
});

test.each(["jpeg", "png", "webp", "gif", "avif"])("a %s is read, whatever type it claims", async (format) => {
  const encoded = await encode(picture(16, 8).toFormat(format).toBuffer());
  expect(await sharp(encoded).metadata()).toMatchObject({ format: "webp", width: 16, height: 8 });
});

// Where the first stored pixel belongs, for each of Exif's orientations.
const CORNERS = ["00", "10", "11", "01", "00", "10", "11", "01"].map((corner, index) => [index + 1, ...corner]);

test.each(CORNERS)("orientation %i puts the first corner at (%s, %s)", async (orientation, right, bottom) => {
  const mark = await sharp({ create: { width: 16, height: 16, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  const photo = picture(64, 64)
    .composite([{ input: mark, left: 0, top: 0 }])
    .withMetadata({ orientation })
    .jpeg();
  for (const shape of ["image", "portrait"]) {
    const { data, info } = await sharp(await encode(photo.toBuffer(), shape))
      .raw()
      .toBuffer({ resolveWithObject: true });
    const [x, y] = [right, bottom].map((far) => (far === "1" ? info.width - 4 : 4));
    expect(data[(y * info.width + x) * info.channels], shape).toBeGreaterThan(200);
  }
});

test.each([
  ["portrait", [900, 400], [320, 320]],
  ["image", [6400, 100], [3200, 50]],
  ["image", [20_000, 1], [3200, 1]],
])("as a %s, %j becomes %j", async (shape, size, [width, height]) => {
  const encoded = await encode(
    picture(...size)
      .png()
      .toBuffer(),
    shape,
  );
  expect(await sharp(encoded).metadata()).toMatchObject({ width, height });
});

test.each([
  ["an empty file", () => "", "invalid notAnImage"],
  ["text", () => "not a picture", "invalid notAnImage"],
  ["an SVG", () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "invalid notAnImage"],
  ["a TIFF", () => picture(9, 9).tiff().toBuffer(), "invalid notAnImage"],
  ["a page that starts as a GIF", () => "GIF89a<script>alert(1)</script>", "invalid notAnImage"],
  ["the start of an iPhone's HEIC", () => "\0\0\0\x18ftypheic\0\0\0\0mif1heic", "invalid heicImage"],
  ["HEIC under the general brand", () => "\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "invalid heicImage"],
  ["half a PNG", async () => (await picture(400, 400).png().toBuffer()).subarray(0, 200), "invalid notAnImage"],
  ["over 10 MB", () => new Uint8Array(10 * 1024 * 1024 + 1), "tooLarge imageTooLarge"],
  ["over 40 megapixels", () => picture(8000, 5001).png().toBuffer(), "invalid imageTooManyPixels"],
])("%s is refused", async (_, bytes, outcome) => expect(await refusal(encode(bytes()))).toBe(outcome));
