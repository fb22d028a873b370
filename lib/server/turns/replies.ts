import { covers, readAudience } from "@/lib/policy/audience";
import type { Scene } from "@/lib/server/db/client";
import { type History, isNarration, speaksFor } from "./history";
import { latest, type PartyCharacter } from "./party";
import { type Wait, waitOn } from "./wait";

// Posting changes nothing that is stored about a wait: a private reply would then show to those who cannot read it.

const EVER = new Date(0);

export interface Naming {
  /** Those whom a GM named, and who have yet to post. */
  waits: Wait[];
  /** When the last of them posted. Nobody owes a reply to anything earlier. */
  settledAt: Date | null;
}

/** What is left of the list that a GM set by hand. An empty list names the GMs. */
export async function readNaming(scene: Scene, cast: PartyCharacter[], history: History): Promise<Naming> {
  const { waitingOn, waitingSince: since } = scene;
  if (waitingOn === null || since === null) return { waits: [], settledAt: null };
  const named = cast.filter(({ id }) => covers(readAudience(waitingOn), [id]));
  const waits: Wait[] = [];
  for (const character of named) {
    const last = await history.lastBy(character);
    if (!last || last.createdAt <= since) waits.push(waitOn(character, "reply", since));
  }
  const later = history.reaches(since) ? history.recent.filter(({ createdAt }) => createdAt > since) : [];
  if (waitingOn === "" && history.reaches(since) && !later.some(isNarration)) {
    waits.push(waitOn(undefined, "reply", since));
  }
  return { waits, settledAt: latest(since, ...named.map((one) => later.find(speaksFor(one))?.createdAt)) };
}

/** A player owes a reply to a GM's post that was for them, until they next post. */
export async function findReplies(cast: PartyCharacter[], history: History, after: Date | null): Promise<Wait[]> {
  const waits: Wait[] = [];
  for (const character of cast.filter(({ ofGm }) => !ofGm)) {
    const unanswered = await history.unansweredBy(character, after ?? EVER);
    // A GM need not speak for the absent in every round, so each post of theirs starts that wait afresh.
    const renewed = character.absent ? history.recent.findLast(isNarration)?.createdAt : null;
    if (unanswered) waits.push(waitOn(character, "reply", latest(unanswered.createdAt, renewed)));
  }
  return waits;
}

/** When the last player answered the GMs' latest post. Further posts by the same players do not put it off. */
export function answeredAt(cast: PartyCharacter[], { recent }: History): Date | null {
  const round = recent.slice(Math.max(recent.findLastIndex(isNarration), 0));
  const [first] = round;
  return first ? latest(first.createdAt, ...cast.map((one) => round.find(speaksFor(one))?.createdAt)) : null;
}
