// D33: who must agree to a rescue.
import type { Fighter, NosoloSituation } from "./types";

/** A newcomer has no say, and pays nothing, until the GM accepts the character. Nor has a player who left. */
export function groupOf({ world }: NosoloSituation): Fighter[] {
  return world.figures.filter(({ npc, accepted, abandoned }) => !npc && accepted && !abandoned);
}

export function playerOf({ id, ownerId }: Fighter): string {
  return ownerId ?? id;
}

/** The characters of the players who have yet to agree. */
export function undecided(situation: NosoloSituation, { state }: Fighter): Fighter[] {
  return groupOf(situation).filter((member) => !state.consents.some(({ player }) => player === playerOf(member)));
}

export function rescuesUnderWay(situation: NosoloSituation): Fighter[] {
  return groupOf(situation).filter(({ state }) => state.consents.length > 0);
}
