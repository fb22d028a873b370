import { recordedResults } from "@/lib/ledger/results";
import type { Seat } from "@/lib/policy/seat";
import { seesDifficulty } from "@/lib/policy/sight";
import type { Outcome } from "@/lib/rules/contract";
import { remarksOn } from "@/lib/rules/game/checks";
import { projectPause } from "@/lib/rules/game/project";
import { sumOfModifiers } from "@/lib/rules/game/steps";
import type { Roll } from "@/lib/server/db/client";
import { viewpointOf } from "@/lib/server/game/world";
import { type FormulaDraw, modifiersOf, readAmendments, type RollTerms } from "./stored";
import type { Change, DiceView, RollStanding } from "./views";

export function formulaDice(seat: Seat, roll: Roll, draw: FormulaDraw): DiceView & { changes: Change[] } {
  const secret = !seesDifficulty(seat, roll);
  const modifiers = modifiersOf(draw);
  const standing = (terms: RollTerms): RollStanding => ({
    difficulty: secret ? null : terms.difficulty,
    adjustment: terms.adjustment,
    void: terms.void,
    results: roll.faceDown
      ? []
      : recordedResults(draw, {
          difficulty: terms.difficulty,
          modifier: sumOfModifiers(modifiers) + terms.adjustment,
          secretDifficulty: secret,
          // An open roll has no outcome yet, so nothing tells its player whether they need a bonus.
          void: terms.void || draw.pause !== null,
        }),
  });
  const amendments = readAmendments(roll);
  const original = { difficulty: draw.difficulty, adjustment: 0, void: false };
  return {
    ...withContest(standing(roll), draw.pause ? null : (roll.contestOutcome as Outcome | "tie" | null)),
    formula: draw.formula,
    rolled: roll.faceDown ? null : draw.rolled,
    modifiers,
    notes: [...draw.notes, ...(roll.faceDown ? [] : remarksOn(draw.rules, draw.purpose, draw.rolled))],
    pause: draw.pause && !roll.faceDown ? projectPause(draw.pause, viewpointOf(seat)) : null,
    action: null,
    changes: amendments.map((amendment, index) => ({
      before: standing(amendments[index - 1] ?? original),
      after: standing(amendment),
    })),
  };
}

function withContest(standing: RollStanding, outcome: Outcome | "tie" | null): RollStanding {
  const [first, ...others] = standing.results;
  if (!first || !outcome) return standing;
  const judged = outcome === "tie" ? ({ outcome: "failure", tie: true } as const) : { outcome };
  return { ...standing, results: [{ ...first, ...judged }, ...others] };
}
