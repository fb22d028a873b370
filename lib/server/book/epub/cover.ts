import type { OverlayOptions } from "sharp";
import { x } from "xastscript";
import { shorten } from "@/lib/shorten";
import { xmlOf } from "../xml";

const WIDTH = 1200;
const MARGIN = 150;
const BRASS = "#d9b45f";
const PAPER = "#f5efe0";

const BINDING = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="1800">
<rect width="1200" height="1800" fill="#17293d"/>
<g fill="none" stroke="${BRASS}"><rect x="60" y="60" width="1080" height="1680" stroke-width="8"/>
<rect x="82" y="82" width="1036" height="1636" stroke-width="3"/><circle cx="600" cy="1100" r="133" stroke-width="10"/></g>
<path transform="translate(376 876) scale(7)" fill="${BRASS}" d="M32 5l5.5 21.5L59 32l-21.5 5.5L32 59l-5.5-21.5L5 32l21.5-5.5z"/>
<circle cx="600" cy="1100" r="21" fill="#17293d"/></svg>`;

/** A JPEG, which every library shows, lettered in the server's serif font. With no font it is left unlettered. */
export async function drawCover(title: string, authors: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const letters = (text: string, color: string, size: number) =>
    sharp({
      text: {
        text: xmlOf(x("span", { foreground: color }, `\u200B${text}`)),
        font: `serif ${size}`,
        width: WIDTH - 2 * MARGIN,
        align: "centre",
        wrap: "word-char",
        rgba: true,
      },
    })
      .png()
      .toBuffer({ resolveWithObject: true })
      // There is no image of a text that leaves no ink.
      .catch(() => null);
  const centred = async (text: string, color: string, size: number, middle: number): Promise<OverlayOptions[]> => {
    const drawn = await letters(text, color, size);
    if (!drawn) return [];
    const { width, height } = drawn.info;
    // Stacked accents can make a line of any height.
    if (height > 700 || width > WIDTH) return [];
    return [{ input: drawn.data, left: Math.round((WIDTH - width) / 2), top: Math.round(middle - height / 2) }];
  };

  // Without fonts every letter is drawn as the same box.
  const hasFont = (await letters("i", PAPER, 40))?.info.width !== (await letters("W", PAPER, 40))?.info.width;
  const lettering = hasFont
    ? [
        ...(await centred(title, PAPER, title.length > 40 ? 64 : 110, 500)),
        ...(await centred(shorten(authors, 120), BRASS, 44, 1500)),
      ]
    : [];
  return sharp(Buffer.from(BINDING)).composite(lettering).jpeg({ quality: 85 }).toBuffer();
}
