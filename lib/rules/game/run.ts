import { invalid } from "@/lib/refusal";
import type { Value, Values } from "../fields/field";
import { rulesInForce } from "../resolve";
import { RuleRefusal } from "./breach";
import { openRequest } from "./catalogue";
import { Interruption, Run, type Roller } from "./play";
import type { ActionRequest, ActionResult, Draw, Memory, Pause } from "./result";
import { figuresOnStage } from "./sight";
import { Standpoint } from "./situation";
import type { World } from "./world";

export interface PreparedAction {
  /** The part of the world that the action needs. */
  snapshot: World;
  /** With its values checked and complete. */
  request: ActionRequest & { values: Values };
}

/** What to store with an action, and to give to `runAction` now and at every later run. */
export function prepareAction(world: World, request: ActionRequest): PreparedAction {
  const { action, values } = openRequest(world, request);
  const needed = new Set([
    request.actor,
    ...figuresOnStage(world.stage),
    ...stringsIn(Object.values(values)),
    ...(action.involves?.(new Standpoint(world, request.by, request.actor)) ?? []),
  ]);
  return {
    snapshot: { ...world, figures: world.figures.filter(({ id }) => needed.has(id)) },
    request: { action: action.id, actor: request.actor, values, by: request.by, override: request.override || null },
  };
}

/** Resolves an action from the start, drawing only the steps that `memory` lacks. A refusal comes before any draw. */
export function runAction(snapshot: World, request: ActionRequest, memory: Memory, draw: Draw): ActionResult {
  return runWith(snapshot, request, memory, ({ label, formula }) => draw(label, formula));
}

export function runWith(
  world: World,
  request: ActionRequest,
  memory: Memory,
  roller: Roller,
  { previewing = false } = {},
): ActionResult {
  const { action, values } = openRequest(world, request);
  const run = new Run(world, action, request, memory, roller, previewing);
  try {
    action.run(run, values);
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
  }
  return run.result();
}

/** The memory to run a paused action with. `present` is the world now, in which the option must be affordable. */
export function decide(present: World, pause: Pause, memory: Memory, optionId: string): Memory {
  const { system, settings } = rulesInForce(present.rules);
  const option = pause.options.find(({ id }) => id === optionId);
  if (!option) invalid("notAnOption", "option", { options: pause.options.map(({ id }) => id).join(", ") });
  for (const cost of option.costs ?? []) {
    const payer = present.figures.find(({ id }) => id === cost.figure);
    const breach = payer
      ? system.game.cannotPay?.(payer, cost.change, settings)
      : system.game.fight?.cannotPay?.(new Standpoint(present, { gm: true, plays: [] }, null), cost.change);
    if (breach) throw new RuleRefusal(present.rules.system, breach, false);
  }
  return { ...memory, decisions: { ...memory.decisions, [pause.step]: option.id } };
}

function stringsIn(values: readonly Value[]): string[] {
  return values.flat().flatMap((value) => {
    if (typeof value === "object" && value !== null) return stringsIn(Object.values(value));
    return typeof value === "string" ? [value] : [];
  });
}
