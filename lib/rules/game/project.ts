// Results and figures as one person may see them. Views are built field by field, so a new field is secret by default.
import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import type { Outcome } from "../contract";
import { common, type Phrase } from "../phrase";
import { rulesInForce } from "../resolve";
import type { SheetPanel } from "../sheets/contract";
import { breachPhrase, type Breach } from "./breach";
import type { Status } from "./contract";
import type { ActionResult, Difficulty, Line, Modifier, Pause, Source, Step } from "./result";
import { controls, knownFigures } from "./sight";
import type { Figure, Viewpoint, World } from "./world";

export interface DifficultyView {
  /** Null, like the name, when it is a secret from this person. */
  value: number | null;
  name: Phrase | null;
  secret: boolean;
  source: Source;
}

export interface StepView {
  label: string;
  title: Phrase;
  figure: string | null;
  formula: Formula;
  rolled: Rolled;
  modifiers: Modifier[];
  modifier: number;
  difficulty: DifficultyView | null;
  total: number;
  /** Null without a difficulty, and while the step is open against a secret one. */
  outcome: Outcome | null;
  /** Null against a secret difficulty. */
  levels: number | null;
  notes: Phrase[];
  hidden: boolean;
  open: boolean;
  unused: boolean;
}

export interface PauseView {
  step: string;
  figure: string | null;
  prompt: Phrase;
  /** Empty for whoever cannot decide. */
  options: { id: string; label: Phrase }[];
  default: string;
}

export interface ResultView {
  title: Phrase;
  steps: StepView[];
  /** `restricted` marks a line that not everyone reads. */
  lines: { text: Phrase; restricted: boolean }[];
  pause: PauseView | null;
  override: { reason: string; breaches: Phrase[] } | null;
}

export interface FigureView {
  /** Null for an NPC that is not in this person's view. */
  status: Status | null;
  panels: SheetPanel[];
}

/** Null when, for this person, nothing happened. */
export function projectResult(result: ActionResult, viewpoint: Viewpoint): ResultView | null {
  const steps = result.steps
    .filter(({ hidden }) => viewpoint.gm || !hidden)
    .map((step) => projectStep(step, viewpoint));
  const lines = result.lines
    .filter((line) => reads(viewpoint, line))
    .map(({ text, audience }) => ({ text, restricted: audience !== "all" }));
  const veiled = result.titleHidden && !viewpoint.gm;
  if (veiled && steps.length + lines.length === 0) return null;

  const { pause, override } = result;
  // A card that only hidden rolls have earned would tell of them.
  if (result.bookkeeping && !result.quiet && steps.length === 0 && !override) return null;

  const pauseUnseen = !viewpoint.gm && result.steps.some(({ label, hidden }) => hidden && label === pause?.step);
  const breachView = viewpoint.gm || !result.npcActor ? breachPhrase : ruleAlone;
  return {
    title: veiled ? common("somethingHappens") : result.title,
    steps,
    lines,
    pause: pause && !pauseUnseen ? projectPause(pause, viewpoint) : null,
    override: override && !veiled ? { reason: override.reason, breaches: override.breaches.map(breachView) } : null,
  };
}

/** The sheet as this person reads it. Whether they may know that the character exists is for the caller to say. */
export function projectFigure(world: World, figure: Figure, viewpoint: Viewpoint): FigureView {
  const { system, settings } = rulesInForce(world.rules);
  const known = knownFigures(world, viewpoint).some(({ id }) => id === figure.id);
  return {
    status: known ? projectStatus(world, figure, viewpoint) : null,
    panels: system.game.sheet
      .present(figure, settings)
      .filter((panel) => panel.items.length > 0 && (!panel.private || controls(viewpoint, figure.id))),
  };
}

export function projectStatus({ rules }: World, figure: Figure, viewpoint: Viewpoint): Status {
  const { system, settings } = rulesInForce(rules);
  const { meters, conditions } = system.game.status(figure, settings);
  return { meters: seesNumbers(viewpoint, figure) ? meters : [], conditions };
}

export function seesNumbers(viewpoint: Viewpoint, { id, npc }: Figure): boolean {
  return !npc || controls(viewpoint, id);
}

export function projectDifficulty(difficulty: Difficulty | null, { gm }: Viewpoint): DifficultyView | null {
  if (!difficulty) return null;
  const { value, name, secret, source } = difficulty;
  return secret && !gm ? { value: null, name: null, secret, source } : { value, name, secret, source };
}

export function projectStep(step: Step, viewpoint: Viewpoint): StepView {
  const { label, title, figure, formula, rolled, modifiers, modifier, total, notes, hidden, open, unused } = step;
  const blind = step.difficulty?.secret === true && !viewpoint.gm;
  return {
    ...{ label, title, figure, formula, rolled, modifiers, modifier, total, notes, hidden, open, unused },
    difficulty: projectDifficulty(step.difficulty, viewpoint),
    outcome: blind && open ? null : (step.ruling ?? step.outcome),
    levels: blind ? null : step.levels,
  };
}

export function projectPause(
  { step, figure, prompt, options, default: fallback }: Pause,
  viewpoint: Viewpoint,
): PauseView {
  const offered = controls(viewpoint, figure) ? options.map(({ id, label }) => ({ id, label })) : [];
  return { step, figure, prompt, options: offered, default: fallback };
}

function reads(viewpoint: Viewpoint, { audience }: Line): boolean {
  return audience === "all" || controls(viewpoint, audience === "gm" ? null : audience.figure);
}

/** How an NPC broke a rule could tell its numbers, such as the rounds it has left. */
function ruleAlone({ rule }: Breach): Phrase {
  return breachPhrase({ rule, text: common("setAside") });
}
