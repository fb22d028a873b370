import { withoutInvisible } from "@/lib/text";
import { normalise } from "./normalise";

export interface PrivateNote {
  /** The recipients as typed, which may be empty or name nobody at the table. */
  to: string;
  text: string;
}

const NAME = String.raw`\s*(?:private|privad[oa]|not[ea])\s*`;
const OPENING = new RegExp(String.raw`\[${NAME}=`, "i");
const CLOSING = new RegExp(String.raw`\[\s*/${NAME}\]`, "i");
const MARKUP = new RegExp(String.raw`(?<opening>${OPENING.source})(?:(?<to>[^[\]\n]*)\])?|${CLOSING.source}`, "gi");
/** `[private]` or `[private to Ana]` is an ordinary tag, unless something closes it. */
const BARE_OPENING = new RegExp(String.raw`\[${NAME}\b(?<to>[^[\]\n]{0,200})\]`, "i");

/** A backslash does not excuse the markup: a wrong refusal costs less than a leak. */
export function hasPrivateMarkup(text: string): boolean {
  const visible = withoutInvisible(text);
  return OPENING.test(visible) || CLOSING.test(visible);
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
    } else if (!open.pop()) {
      // With no telling where the secret began, all that comes before is taken for it.
      const bare = BARE_OPENING.exec(outside.text);
      const start = bare?.index ?? 0;
      const to = unquote((bare?.groups?.to ?? "").replace(/^\s*(?::|(?:to|para|a) )/i, ""));
      notes.push({ to, text: outside.text.slice(start + (bare?.[0].length ?? 0)) });
      outside.text = outside.text.slice(0, start);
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

/** Cutting a note out can join its two sides into new markup; an escaped `=` or `/` keeps that as text. */
function tidy(text: string): string {
  return normalise(text)
    .replace(new RegExp(OPENING, "gi"), (opening) => `${opening.slice(0, -1)}\\=`)
    .replace(new RegExp(CLOSING, "gi"), (closing) => closing.replace("/", "\\/"))
    .trim();
}
