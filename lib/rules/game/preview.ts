import type { Formula } from "@/lib/dice/formula";
import type { Odds } from "../contract";
import { oddsOf } from "../odds";
import type { Phrase } from "../phrase";
import type { RollSpec } from "./contract";
import { Interruption, type PlannedStep } from "./play";
import { projectDifficulty, type DifficultyView } from "./project";
import { NO_MEMORY, type ActionRequest, type Modifier } from "./result";
import { runWith } from "./run";
import { sumOfModifiers } from "./steps";
import type { Viewpoint, World } from "./world";

export interface RollPreview {
  title: Phrase;
  formula: Formula;
  modifiers: Modifier[];
  modifier: number;
  difficulty: DifficultyView | null;
  notes: Phrase[];
  /** Null without a difficulty that this person may know. */
  odds: Odds | null;
}

export interface ActionPreview {
  title: Phrase;
  /** The first roll, if there is one that this person would see. */
  roll: RollPreview | null;
  needsApproval: boolean;
}

/** Safe to show to whoever asks. It draws nothing, and throws the refusal that running the action would. */
export function previewAction(world: World, request: ActionRequest): ActionPreview {
  let roll: RollPreview | null = null;
  const { title, needsApproval } = runWith(
    world,
    request,
    NO_MEMORY,
    (planned, spec) => {
      if (request.by.gm || !planned.hidden) roll = previewRoll(world, request.by, planned, spec);
      throw new Interruption();
    },
    { previewing: true },
  );
  return { title, roll, needsApproval };
}

function previewRoll({ rules }: World, viewpoint: Viewpoint, planned: PlannedStep, spec: RollSpec): RollPreview {
  const { title, formula, modifiers, notes } = planned;
  const modifier = sumOfModifiers(modifiers);
  const difficulty = projectDifficulty(planned.difficulty, viewpoint);
  const target = difficulty?.value ?? null;
  const byTotal = target === null ? null : oddsOf(rules, formula, { difficulty: target, modifier });
  return { title, formula, modifiers, modifier, difficulty, notes, odds: byTotal && (spec.odds?.(byTotal) ?? byTotal) };
}
