import { sumOf } from "@/lib/dice/arithmetic";
import { withoutText } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import type { Rolled } from "@/lib/dice/result";
import type { Opposition, Outcome } from "../contract";
import { common, figuresNamedIn, labelled, nameOf, type Phrase } from "../phrase";
import { judgeRoll, opposeRolls, prepareFormula } from "../resolve";
import { RuleRefusal, type Breach } from "./breach";
import type { Action, DiceSpec, Offer, Play, RollSpec, StepSpec } from "./contract";
import { afterEvents } from "./fold";
import type {
  ActionRequest,
  ActionResult,
  Difficulty,
  Line,
  Memory,
  Modifier,
  Pause,
  PauseOption,
  Step,
} from "./result";
import { figuresOnStage, isHidden } from "./sight";
import { Standpoint } from "./situation";
import { chainsOf, sumOfModifiers } from "./steps";
import type { Change, Figure, GameEvent, Stage, World } from "./world";

/** Steps that concern a hidden figure are numbered apart, or a gap in the others' numbers would give it away. */
const UNSEEN = "unseen.";

/** Unwinds an action's `run` at a pause, or at the first roll of a preview. */
export class Interruption extends Error {}

/** A step before its dice. */
export type PlannedStep = Pick<
  Step,
  "label" | "title" | "formula" | "purpose" | "modifiers" | "difficulty" | "notes" | "hidden"
>;

export type Roller = (planned: PlannedStep, spec: RollSpec) => Rolled;

/** One run of an action. */
export class Run extends Standpoint implements Play {
  readonly typedBy: "gm" | "player";
  private readonly openingStage: Stage;
  private readonly steps: Step[] = [];
  private readonly lines: Line[] = [];
  private readonly costs: GameEvent[] = [];
  private readonly consequences: GameEvent[] = [];
  private readonly breaches: Breach[] = [];
  private readonly reliedOn = new Set<string>();
  private readonly stepCounts = new Map<string, number>();
  private heading: Phrase;
  private pause: Pause | null = null;
  private playerClaimed = false;

  constructor(
    world: World,
    private readonly action: Action,
    private readonly request: ActionRequest,
    private readonly memory: Memory,
    private readonly roller: Roller,
    private readonly previewing: boolean,
  ) {
    super(world, request.by, request.actor);
    this.typedBy = request.by.gm ? "gm" : "player";
    this.openingStage = world.stage;
    this.heading = request.actor === null ? action.label : labelled(nameOf(this.actor), action.label);
  }

  override figure(id: string): Figure {
    this.reliedOn.add(id);
    return super.figure(id);
  }

  get awaitsVerdict(): boolean {
    const unaccepted = this.actorId !== null && !this.actor.accepted && !this.action.quiet;
    return !this.gm && (this.playerClaimed || unaccepted);
  }

  title(title: Phrase): void {
    this.heading = title;
  }

  forbid(breach: Breach | null): void {
    if (!breach) return;
    if (!this.request.override) this.turnDown(breach, true);
    this.breaches.push(breach);
  }

  refuse(breach: Breach): never {
    this.turnDown(breach, false);
  }

  needApproval(): void {
    this.playerClaimed = true;
  }

  roll(spec: RollSpec): Step {
    return this.takeStep(this.labelFor(spec), spec);
  }

  dice({ count, sides, offer, ...spec }: DiceSpec): number {
    const first = this.labelFor(spec);
    let sum = 0;
    for (let batch = 1, wanted = count; wanted > 0; batch++) {
      const formula = parseFormula(`${wanted}d${sides}`);
      const step =
        batch === 1
          ? this.takeStep(first, { ...spec, formula })
          : this.takeStep(`${first}.${batch}`, { ...spec, formula, modifiers: [], notes: [common("steps.moreDice")] });
      if (offer && batch === 1) this.offer(step, offer);
      const chains = chainsOf(step.rolled);
      const used = sumOf(chains.slice(0, wanted));
      if (chains.length > wanted) step.notes.push(common("steps.firstDice", { count: wanted, sum: used }));
      sum += used + step.modifier;
      wanted -= chains.length;
    }
    return sum;
  }

  offer(step: Step, offer: Offer): string {
    step.open = true;
    const option = this.chosen(step.label, step.figure, offer);
    step.open = false;
    if (option.modifier) {
      step.modifiers.push(option.modifier);
      Object.assign(step, this.judge(step, step.rolled));
    }
    return option.id;
  }

  ask(label: string, figure: Figure<unknown>, offer: Offer): string {
    if (this.staysHidden(figure.id)) throw new Error(`${this.action.id} would be seen to wait for a hidden figure`);
    return this.chosen(label, figure.id, offer).id;
  }

  overrule(step: Step, outcome: Outcome, note: Phrase): void {
    step.ruling = outcome;
    step.notes.push(note);
  }

  oppose(steps: readonly Step[]): Opposition {
    return opposeRolls(this.world.rules, steps);
  }

  cost(figure: string | null, change: Change): void {
    this.record(this.costs, { figure, change });
  }

  effect(figure: string | null, change: Change): void {
    this.record(this.consequences, { figure, change });
  }

  say(text: Phrase, audience: Line["audience"] = "all"): void {
    this.lines.push({ text, audience });
  }

  sayOnce(text: Phrase): void {
    const earlier = this.lines.findIndex((line) => JSON.stringify(line.text) === JSON.stringify(text));
    if (earlier >= 0) this.lines.splice(earlier, 1);
    this.say(text);
  }

  sayNumbers(figure: Figure<unknown>, text: Phrase): void {
    this.say(text, figure.npc ? "gm" : "all");
  }

  result(): ActionResult {
    const { action, request, steps, breaches } = this;
    const actor = request.actor === null ? null : this.actor;
    const unused = this.memory.steps.filter(({ label }) => !steps.some((step) => step.label === label));
    const override = request.override && breaches.length > 0 ? { reason: request.override, breaches } : null;
    return {
      title: this.heading,
      titleHidden: this.namesHidden(this.heading),
      actor: request.actor,
      npcActor: actor?.npc ?? false,
      steps: [...steps, ...unused.map((step) => ({ ...step, unused: true }))],
      lines: this.lines.map((line) => (this.namesHidden(line.text) ? { ...line, audience: "gm" } : line)),
      costs: this.costs,
      consequences: this.consequences,
      needsApproval: this.awaitsVerdict,
      pause: this.pause,
      override,
      reliedOn: [...this.reliedOn],
      bookkeeping: action.quiet === true,
      quiet: action.quiet === true && steps.length + unused.length === 0 && !override,
    };
  }

  private chosen(label: string, figure: string | null, { standing, ...offer }: Offer): PauseOption {
    const decision = this.memory.decisions[label] ?? standing ?? (this.previewing ? offer.default : null);
    const option = offer.options.find(({ id }) => id === decision);
    if (!option) {
      this.pause = { step: label, figure, ...offer };
      throw new Interruption();
    }
    for (const cost of option.costs ?? []) this.cost(cost.figure, cost.change);
    return option;
  }

  private turnDown(breach: Breach, overridable: boolean): never {
    // A refusal stores nothing, and dice that are drawn must be stored.
    if (this.steps.length > 0) throw new Error(`${this.action.id} was refused after it rolled`);
    throw new RuleRefusal(this.world.rules.system, breach, overridable);
  }

  private record(events: GameEvent[], event: GameEvent): void {
    events.push(event);
    this.world = afterEvents(this.world, [event]);
  }

  private labelFor({ name, after, number: given, figure, title }: StepSpec): string {
    if (after) return name + after.label.slice(after.label.indexOf("."));
    const unseen = this.namesHidden(title) || (figure !== null && this.staysHidden(figure.id));
    const series = `${name}.${unseen ? UNSEEN : ""}`;
    const number = given ?? (this.stepCounts.get(series) ?? 0) + 1;
    this.stepCounts.set(series, number);
    return series + number;
  }

  private takeStep(label: string, spec: RollSpec): Step {
    if (this.steps.some((step) => step.label === label)) throw new Error(`${this.action.id} repeats step ${label}`);
    if ([spec.difficulty, ...(spec.modifiers ?? [])].some((number) => number?.source === "player")) this.needApproval();

    const drawn = this.memory.steps.find((step) => step.label === label);
    const planned: PlannedStep = {
      label,
      title: spec.title,
      // Dice stand as they were drawn, even where an amendment changes the state that chose them.
      formula: drawn?.formula ?? prepareFormula(this.world.rules, withoutText(spec.formula), { plainDice: false }),
      ...(spec.purpose && { purpose: spec.purpose }),
      ...this.amended(label, spec),
      notes: [...(spec.notes ?? [])],
      hidden: Boolean(spec.hidden || spec.figure?.npc) || label.includes(UNSEEN) || this.namesHidden(spec.title),
    };
    const rolled = drawn?.rolled ?? this.roller(planned, spec);
    const figure = spec.figure?.id ?? null;
    const step = {
      ...planned,
      figure,
      rolled,
      ...this.judge(planned, rolled),
      ruling: null,
      open: false,
      unused: false,
    };
    this.steps.push(step);
    return step;
  }

  private amended(label: string, spec: RollSpec): { modifiers: Modifier[]; difficulty: Difficulty | null } {
    const { difficulty: value, adjustment } = this.memory.amendments[label] ?? {};
    const modifiers = [...(spec.modifiers ?? [])];
    if (adjustment) modifiers.push({ label: common("modifiers.adjustment"), value: adjustment, source: "gm" });
    const original = spec.difficulty ?? null;
    if (value === undefined || value === original?.value) return { modifiers, difficulty: original };
    return { modifiers, difficulty: { value, name: null, secret: original?.secret ?? false, source: "gm" } };
  }

  private judge(
    { formula, modifiers, difficulty, purpose }: PlannedStep,
    rolled: Rolled,
  ): Pick<Step, "modifier" | "total" | "outcome" | "levels"> {
    const modifier = sumOfModifiers(modifiers);
    const [judgement] = judgeRoll(this.world.rules, formula, rolled, {
      difficulty: difficulty?.value ?? null,
      modifier,
      purpose,
    });
    if (!judgement) throw new Error("A roll has at least one repeat");
    return { modifier, ...judgement };
  }

  private namesHidden(text: Phrase): boolean {
    return figuresNamedIn(text).some((id) => this.staysHidden(id));
  }

  /** One that leaves the stage unrevealed was never there, as far as players know. */
  private staysHidden(id: string): boolean {
    return isHidden(figuresOnStage(this.stage).includes(id) ? this.stage : this.openingStage, id);
  }
}
