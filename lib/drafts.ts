import { type Audience, intersection } from "@/lib/policy/audience";

/** The speaker of a draft that has no character: the narrator, or its writer out of character. */
export const NO_CHARACTER = "none";
/** The speaker of a draft under a one-off name. */
export const ALIAS = "alias";

export interface NoteDraft {
  text: string;
  audience: string[];
}

/** What is in the composer, as the server and the browser both keep it. */
export interface Draft {
  /** The key that its post will have, so that a draft sent twice posts once. */
  key: string;
  text: string;
  notes: string;
  /** A character's id, NO_CHARACTER or ALIAS. */
  speaker: string;
  alias: string;
  audience: Audience;
  privateNotes: NoteDraft[];
}

/** Its text, game notes and private notes, without the empty ones. */
export function writtenParts({ text, notes, privateNotes }: Draft): string[] {
  return [text, notes, ...privateNotes.map((note) => note.text)].filter((written) => written.trim());
}

export function isBlank(draft: Draft): boolean {
  return writtenParts(draft).length === 0;
}

export function sameWriting(one: Draft, other: Draft): boolean {
  const writing = ({ text, notes, privateNotes }: Draft): string =>
    JSON.stringify([text, notes, privateNotes.map((note) => note.text).filter((written) => written.trim())]);
  return writing(one) === writing(other);
}

/** Two drafts as one, for no more people than either was meant for. */
export function joined(draft: Draft, other: Draft): Draft {
  const both = (one: string, another: string): string =>
    [one, another].filter((written) => written.trim()).join("\n\n");
  return {
    ...draft,
    text: both(draft.text, other.text),
    notes: both(draft.notes, other.notes),
    audience: intersection(draft.audience, other.audience),
    privateNotes: [...draft.privateNotes, ...other.privateNotes].filter(({ text }) => text.trim()),
  };
}
