/** Byte order marks, soft hyphens, zero-width spaces and direction marks, which come along with pasted text. */
const INVISIBLE = /[\uFEFF\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/g;

const FULL_WIDTH = /[\uFF01-\uFF5E]/g;
/** Normalising sorts each run of accents in quadratic time, and no language piles up this many. */
const PILE_OF_ACCENTS = /([\p{M}\uFF9E\uFF9F]{30,})/u;

/** `String.normalize`, in linear time. */
export function inForm(form: "NFC" | "NFKC" | "NFKD", text: string): string {
  if (!PILE_OF_ACCENTS.test(text)) return text.normalize(form);
  return text
    .split(PILE_OF_ACCENTS)
    .map((piece, index) => (index % 2 === 0 ? piece.normalize(form) : piece))
    .join("");
}

/** Long text, kept as typed apart from its line ends and what no database can hold. */
export function storableText(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, "\n").replaceAll("\0", "\uFFFD");
}

/** A description or a reason: its lines as typed, with composed accents and nothing blank around them. */
export function cleanParagraphs(text: string): string {
  return inForm("NFC", storableText(text)).trim();
}

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, "");
}

/** With composed accents, and without what no reader can see. */
export function visibleText(text: string): string {
  return inForm("NFC", withoutInvisible(text.toWellFormed()));
}

/** A name or a title: one line, composed accents, single spaces. */
export function cleanLine(text: string): string {
  return visibleText(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** What two spellings of one name have in common, whatever their case, accents and invisible characters. */
export function foldName(name: string): string {
  const bare = inForm("NFKD", name).replace(/[\u0300-\u036f\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "");
  return cleanLine(bare).toLowerCase();
}

/** One of the site's codes, in any case and spacing, less the punctuation that a message put around its link. */
export function readCode(typed: string): string {
  return /[a-z0-9]+/.exec(foldName(typed).replaceAll(" ", ""))?.[0] ?? "";
}

/** A whole number as people type it ("+ 3", "−2"): undefined when blank, NaN when it is anything else. */
export function readWholeNumber(typed: string): number | undefined {
  const text = cleanLine(typed)
    .replace(FULL_WIDTH, (sign) => sign.normalize("NFKC"))
    .replace(/[−‐-—]/g, "-");
  if (text === "") return undefined;
  return /^[+-]? ?\d+$/.test(text) ? Number(text.replace(" ", "")) || 0 : NaN;
}

/** With a true minus sign. */
export function digits(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value < 0 ? digits(value) : `+${value}`;
}
