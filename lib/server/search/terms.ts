// Beside its words, a text is indexed under terms for what it can be filtered by, so that the index does the narrowing.
// Each begins with a sign that no word holds.
import { EVERYONE, readAudience } from "@/lib/policy/audience";
import { isGm, type Seat } from "@/lib/policy/seat";
import { type Passage, readPassage } from "@/lib/search/passage";

export const ROLLED = "¤rolled";

export function spokenTerm(word: string): string {
  return `§${word}`;
}

/** For a campaign, a scene or a speaker. */
export function idTerm(id: string): string {
  return `¤${id}`;
}

function readerTerm(reader: string): string {
  return `¶${reader}`;
}

/** Whom a text may be for. The policy has the last word: these only keep a search from wading through secrets. */
export function readerTerms(text: { authorId: string; audience: string; held?: boolean }): string[] {
  return [text.authorId, text.held ? [] : readAudience(text.audience)].flat().map(readerTerm);
}

/** None for a GM, who needs none. */
export function seatTerms(seat: Seat): string[] {
  return isGm(seat) ? [] : [EVERYONE, seat.accountId ?? [], seat.characterIds].flat().map(readerTerm);
}

/** Of a post or a private note. */
export function passageOf(text: { html: string; notesHtml?: string }, scene: { kind: string }): Passage {
  return readPassage([
    { html: text.html, isStory: scene.kind === "story" },
    { html: text.notesHtml ?? "", isStory: false },
  ]);
}
