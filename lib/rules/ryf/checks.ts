import { termsOf, type Formula, type Trio, type TrioPosition } from "@/lib/dice/formula";
import type { TrioThrow } from "@/lib/dice/result";
import { keptFace, throwOf } from "@/lib/dice/trio";
import type { Attempt, Opposition, Outcome, Ruling, Settings } from "../contract";
import { highestWins } from "../plain";
import { criticalMargin } from "./settings";

export const FAILING_FACE = 1;
const HIGHEST_FUMBLING_FACE = 5;
const MARGIN_PER_LEVEL = 10;

/** R2, R3, R5 and R6. */
export function judge(attempt: Attempt, difficulty: number, settings: Settings): Ruling {
  const mishap = mishapOf(attempt);
  const margin = attempt.total - difficulty;
  if (mishap || margin < 0) return { outcome: mishap ?? "failure", levels: 0 };
  if (!firstTrio(attempt.formula)) return { outcome: "success", levels: 0 };
  const outcome = margin >= criticalMargin(settings) ? "critical" : "success";
  return { outcome, levels: Math.floor(margin / MARGIN_PER_LEVEL) };
}

/** R8: a kept 1 is out of the contest, whatever its total. */
export function oppose(attempts: readonly Attempt[]): Opposition {
  const mishaps = attempts.map(mishapOf);
  const { outcomes, tie } = highestWins(attempts.map(({ total }, side) => (mishaps[side] ? null : total)));
  return { outcomes: outcomes.map((outcome, side) => mishaps[side] ?? outcome), tie };
}

/** R3. When the highest die is kept there is no next die up, and a kept 1 means three of them. */
export function isFumble(thrown: TrioThrow, keep: TrioPosition): boolean {
  const nextUp = keptFace(throwOf(thrown.faces, keep === "low" ? "mid" : "high"));
  return keptFace(thrown) === FAILING_FACE && nextUp <= HIGHEST_FUMBLING_FACE;
}

/** The term that R3, R5 and R6 look at. */
export function firstTrio({ expression }: Formula): Trio | undefined {
  return termsOf(expression).find((term) => term.type === "trio");
}

function mishapOf({ formula, roll }: Attempt): Outcome | null {
  const trio = firstTrio(formula);
  const thrown = roll.terms.find((term) => term.type === "trio")?.throws[0];
  if (!trio || !thrown || keptFace(thrown) !== FAILING_FACE) return null;
  return isFumble(thrown, trio.keep) ? "fumble" : "failure";
}
