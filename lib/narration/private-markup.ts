import { withoutInvisible } from "@/lib/text";
import { normalise } from "./normalise";

export interface PrivateNote {
  /** The recipients as typed, which may be empty or name nobody at the table. */
  to: string;
  text: string;
}

const NAME = String.raw`\s*(?:private|privado|note|nota)\s*`;
const OPENING = new RegExp(String.raw`\[${NAME}=`, "i");
const MARKUP = new RegExp(String.raw`(?<opening>${OPENING.source})(?:(?<to>[^[\]\n]*)\])?|\[\s*/${NAME}\]`, "gi");

/** A backslash does not excuse the markup: a wrong refusal costs less than a leak. */
export function hasPrivateMarkup(text: string): boolean {
  return OPENING.test(withoutInvisible(text));
}

/** Splits other forums' private markup from the text around it. Markup inside a note makes a note of its own. */
export function extractPrivateMarkup(typed: string): { text: string; notes: PrivateNote[] } {
  const source = normalise(typed);
  if (!hasPrivateMarkup(source)) return { text: typed, notes: [] };

  const outside = { text: "" };
  const notes: PrivateNote[] = [];
  const open: PrivateNote[] = [];
  let position = 0;
  for (const match of source.matchAll(MARKUP)) {
    (open.at(-1) ?? outside).text += source.slice(position, match.index);
    position = match.index + match[0].length;
    if (match.groups?.opening) {
      const note = { to: unquote(match.groups.to ?? ""), text: "" };
      notes.push(note);
      open.push(note);
    } else {
      open.pop();
    }
  }
  (open.at(-1) ?? outside).text += source.slice(position);

  return {
    text: tidy(outside.text),
    notes: notes.map(({ to, text }) => ({ to, text: tidy(text) })).filter((note) => note.text !== ""),
  };
}

/** A phone curls quotes as they are typed. */
function unquote(recipients: string): string {
  return recipients.trim().replace(/^["“”«]([^"“”«»]*)["“”»]$|^['‘’]([^'‘’]*)['‘’]$/, "$1$2");
}

/** Cutting a note out can join its two sides into new markup; an escaped `=` keeps that as text. */
function tidy(text: string): string {
  return normalise(text)
    .replace(new RegExp(OPENING, "gi"), (opening) => `${opening.slice(0, -1)}\\=`)
    .trim();
}
