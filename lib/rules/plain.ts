import { chanceOfAtLeast } from "@/lib/dice/odds/distribution";
import { totalsOf } from "@/lib/dice/odds/totals";
import type { Opposition, RuleSystem } from "./contract";

/** Only the highest total succeeds. A null total stands for a side that has lost already. */
export function highestWins(totals: readonly (number | null)[]): Opposition {
  const best = Math.max(...totals.filter((total) => total !== null));
  const tie = totals.filter((total) => total === best).length > 1;
  return { outcomes: totals.map((total) => (total === best && !tie ? "success" : "failure")), tie };
}

/**
 * What most games share: dice roll as typed, and a total at or above the difficulty succeeds. Published versions of
 * several systems rest on these results, so they must never change.
 */
export const plainRules: Omit<RuleSystem, "id" | "version" | "difficulties" | "dice" | "game"> = {
  settings: [],
  offersPlainDice: () => false,
  nameTotal: () => null,
  prepare: (formula) => formula,
  judge: ({ total }, difficulty) => ({ outcome: total >= difficulty ? "success" : "failure", levels: 0 }),
  rerollsTies: false,
  oppose: (attempts) => highestWins(attempts.map((attempt) => attempt.total)),
  odds(prepared, target) {
    const totals = totalsOf(prepared);
    return totals && { success: chanceOfAtLeast(totals, target), critical: 0, fumble: 0 };
  },
};
