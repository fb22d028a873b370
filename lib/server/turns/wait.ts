import { latest, type PartyCharacter } from "./party";

/** One thing that a scene is waiting for. */
export interface Wait {
  reason: "call" | "decision" | "fight" | "reply";
  /** Null for the GMs. */
  accountId: string | null;
  /** Null when it is the GMs' own part: the narration, or a character that has no player. */
  character: { id: string; name: string } | null;
  since: Date;
  /** The id of the call, the roll or the panel. */
  about: string | null;
}

/** What is asked of an absent player's character is asked of the GMs. */
export function waitOn(
  character: PartyCharacter | undefined,
  reason: Wait["reason"],
  since: Date,
  about: string | null = null,
): Wait {
  if (!character) return { reason, accountId: null, character: null, since, about };
  const { id, name, absent, ownerId, heldSince } = character;
  return {
    reason,
    accountId: absent ? null : ownerId,
    character: { id, name },
    since: latest(since, heldSince),
    about,
  };
}
