import { cleanLine } from "./text";

const graphemes = new Intl.Segmenter();

/** One line of about `length` characters at most, cut between words where it can be, and never inside a letter. */
export function shorten(text: string, length: number): string {
  const line = cleanLine(text);
  if (line.length <= length) return line;
  const space = line.lastIndexOf(" ", length - 1);
  const end = space > length / 2 ? space : graphemes.segment(line).containing(length - 1)?.index;
  return `${line.slice(0, end)}…`;
}
