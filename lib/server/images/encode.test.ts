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
  ["half a PNG", async () => (await picture(400, 400).png().toBuffer()).subarray(0, 200), "invalid notAnImage"],
  ["over 10 MB", () => new Uint8Array(10 * 1024 * 1024 + 1), "tooLarge imageTooLarge"],
  ["over 40 megapixels", () => picture(8000, 5001).png().toBuffer(), "invalid imageTooManyPixels"],
])("%s is refused", async (_, bytes, outcome) => expect(await refusal(encode(bytes()))).toBe(outcome));
