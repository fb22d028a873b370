import { missing } from "@/lib/refusal";
import type { Field, Values } from "../fields/field";
import { readValues } from "../fields/read";
import { fightActions } from "../fight/actions";
import { common, type Phrase } from "../phrase";
import { rulesInForce } from "../resolve";
import { RuleRefusal } from "./breach";
import type { Action } from "./contract";
import type { ActionRequest } from "./result";
import { controls, knownFigures } from "./sight";
import { Standpoint } from "./situation";
import type { Viewpoint, World } from "./world";

export interface ListedAction {
  id: string;
  scope: Action["scope"];
  group: Phrase;
  label: Phrase;
  fields: Field[];
}

/** What this person can ask of a figure or, with no actor, what a GM can do to the table, the likeliest first. */
export function listActions(world: World, viewpoint: Viewpoint, actor: string | null): ListedAction[] {
  const situation = new Standpoint(world, viewpoint, actor);
  const offered = offeredActions(world, viewpoint, actor);
  const leading = offered.filter((action) => action.leads?.(situation));
  return [...new Set([...leading, ...offered])].map((action) => {
    const { id, scope, group, label } = action;
    return { id, scope, group, label, fields: action.fields?.(situation) ?? [] };
  });
}

export function offeredActions(world: World, viewpoint: Viewpoint, actor: string | null): Action[] {
  if (!controls(viewpoint, actor) || (actor !== null && !world.figures.some(({ id }) => id === actor))) return [];
  const situation = new Standpoint(world, viewpoint, actor);
  return actionsFor(world, actor).filter(
    (action) => (viewpoint.gm || action.scope === "figure") && (action.offered?.(situation) ?? true),
  );
}

/** The action that a request asks for, with its values read, if this person may ask for it here. */
export function openRequest(world: World, request: ActionRequest): { action: Action; values: Values } {
  const { actor, by } = request;
  if (actor !== null && !knownFigures(world, by).some(({ id }) => id === actor)) missing();
  const action = actionsFor(world, actor).find(({ id }) => id === request.action) ?? missing();
  if (!by.gm && (action.scope !== "figure" || request.override)) notAllowed(world, "refusals.gmOnly");
  if (!controls(by, actor)) notAllowed(world, "refusals.notYours");

  const situation = new Standpoint(world, by, actor);
  if (action.offered?.(situation) === false) {
    const text = common("refusals.notOffered", { action: action.label });
    throw new RuleRefusal(world.rules.system, { rule: action.rule ?? null, text }, false);
  }
  return { action, values: readValues(action.fields?.(situation) ?? [], request.values) };
}

function actionsFor({ rules }: World, actor: string | null): Action[] {
  const { actions, fight } = rulesInForce(rules).system.game;
  const all = [...actions, ...(fight ? fightActions(fight) : [])];
  return all.filter(({ scope }) => (scope === "table") === (actor === null));
}

function notAllowed({ rules }: World, key: string): never {
  throw new RuleRefusal(rules.system, { rule: null, text: common(key) }, false, "forbidden");
}
