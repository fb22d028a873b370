import { isGm, type Seat } from "@/lib/policy/seat";
import { projectResult, projectStep, type StepView } from "@/lib/rules/game/project";
import type { Step } from "@/lib/rules/game/result";
import { mainStep } from "@/lib/rules/game/steps";
import { common } from "@/lib/rules/phrase";
import type { Roll } from "@/lib/server/db/client";
import { viewpointOf } from "@/lib/server/game/world";
import { type ActionDraw, readAmendments } from "./stored";
import type { Change, DiceView, RollStanding } from "./views";

const NOTHING_TO_SEE = { title: common("somethingHappens"), steps: [], lines: [], pause: null, override: null };

export function actionDice(seat: Seat, roll: Roll, draw: ActionDraw): DiceView & { changes: Change[] } {
  const viewpoint = viewpointOf(seat);
  const revealed = (step: Step): Step =>
    roll.secretDifficulty || !step.difficulty ? step : { ...step, difficulty: { ...step.difficulty, secret: false } };
  const view = projectResult({ ...draw.result, steps: draw.result.steps.map(revealed) }, viewpoint) ?? NOTHING_TO_SEE;
  const inSight = (step: Step | undefined): StepView | undefined =>
    step && (isGm(seat) || !step.hidden) ? projectStep(revealed(step), viewpoint) : undefined;

  const main = mainStep(view.steps);
  const amendments = readAmendments(roll);
  return {
    ...standingOf(main, (main && draw.amendments[main.label]?.adjustment) ?? 0, roll.void),
    formula: main?.formula ?? null,
    rolled: main?.rolled ?? null,
    modifiers: [],
    notes: [],
    pause: roll.deciderId === null ? null : view.pause,
    action: { ...view, id: roll.action ?? "", amendments: isGm(seat) ? draw.amendments : {} },
    changes: amendments.map(({ step, adjustment, void: voided }, index) => ({
      before: standingOf(inSight(step?.before), step?.adjustmentBefore ?? 0, amendments[index - 1]?.void ?? false),
      after: standingOf(inSight(step?.after), adjustment, voided),
    })),
  };
}

function standingOf(step: StepView | undefined, adjustment: number, voided: boolean): RollStanding {
  if (!step) return { difficulty: null, adjustment: 0, void: voided, results: [] };
  const judged = voided || step.open ? { outcome: null, levels: 0 } : step;
  return {
    difficulty: step.difficulty?.value ?? null,
    adjustment,
    void: voided,
    results: [{ total: step.total, outcome: judged.outcome, levels: judged.levels }],
  };
}
