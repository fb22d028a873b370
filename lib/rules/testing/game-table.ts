import { rollFormula } from "@/lib/dice/roll";
import type { Settings } from "../contract";
import type { Values } from "../fields/field";
import { RuleRefusal } from "../game/breach";
import { listActions } from "../game/catalogue";
import { worldOf } from "../game/fold";
import { previewAction } from "../game/preview";
import { projectResult } from "../game/project";
import { NO_MEMORY, type ActionRequest, type ActionResult, type Amendment, type Memory } from "../game/result";
import { decide, prepareAction, runAction, type PreparedAction } from "../game/run";
import { projectStage } from "../game/stage-view";
import type { Character, Figure, Viewpoint, World } from "../game/world";
import { ruleSystem, type SystemId } from "../registry";
import type { Rules } from "../resolve";
import { readSheet } from "../sheets/sheet";
import { sayIn } from "./messages";

export const GM: Viewpoint = { gm: true, plays: [] };
export const ONLOOKER: Viewpoint = { gm: false, plays: [] };
export const playerOf = (...plays: string[]): Viewpoint => ({ gm: false, plays });

/** The faces to draw, in order and all of them, or a source of any number. A Fudge die shows 1, 2 or 3. */
export type Faces = number[] | ((sides: number, label: string) => number);

export interface Played extends PreparedAction {
  memory: Memory;
  result: ActionResult;
  /** The label of every draw, over all its runs. */
  drawn: string[];
  approved: boolean;
  void: boolean;
}

export interface Options {
  /** By default a PC's player, and the GM for an NPC or with an override. */
  by?: Viewpoint;
  override?: string;
}

/** A scene that keeps actions as the server does. A figure's name is its id. */
export class GameTable<Sheet = Values, State = unknown> {
  readonly rules: Rules;
  readonly characters: Character[] = [];
  readonly log: Played[] = [];

  constructor(system: SystemId, settings: Settings = {}) {
    this.rules = { system, version: ruleSystem(system).version, settings };
  }

  pc(id: string, sheet: unknown = {}, accepted = true): this {
    this.characters.push({ id, name: id, npc: false, ownerId: id, sheet: readSheet(this.rules, sheet), accepted });
    return this;
  }

  npc(id: string, sheet: unknown = {}): this {
    this.characters.push({
      id,
      name: id,
      npc: true,
      ownerId: null,
      sheet: readSheet(this.rules, sheet),
      accepted: true,
    });
    return this;
  }

  get world(): World {
    const events = this.log.flatMap(({ result, approved, void: voided }) =>
      voided ? [] : [...result.costs, ...(approved || !result.needsApproval ? result.consequences : [])],
    );
    return worldOf(this.rules, this.characters, stored(events));
  }

  figure(id: string): Figure<Sheet, State> {
    return this.world.figures.find((figure) => figure.id === id) as Figure<Sheet, State>;
  }

  act(actor: string | null, action: string, values: unknown = {}, faces: Faces = [], options: Options = {}): Played {
    const prepared = stored(prepareAction(this.world, this.request(actor, action, values, options)));
    const drawn: string[] = [];
    const played = { ...prepared, ...run(prepared, NO_MEMORY, faces, drawn), drawn, approved: false, void: false };
    this.log.push(played);
    return played;
  }

  gm(action: string, values: unknown = {}, faces: Faces = []): Played {
    return this.act(null, action, values, faces);
  }

  approve(played: Played): Played {
    return Object.assign(played, { approved: true });
  }

  amend(played: Played, amendments: Record<string, Amendment>, faces: Faces = []): Played {
    return Object.assign(played, run(played, { ...played.memory, amendments }, faces, played.drawn), {
      approved: true,
    });
  }

  decide(played: Played, option: string, faces: Faces = []): Played {
    const memory = decide(this.world, played.result.pause!, played.memory, option);
    return Object.assign(played, run(played, memory, faces, played.drawn));
  }

  void(played: Played): void {
    played.void = true;
  }

  /** Why the rules refuse it, in English, or null if they do not. It changes nothing. */
  refusal(actor: string | null, action: string, values: unknown = {}, options: Options = {}): string | null {
    try {
      this.preview(actor, action, values, options);
      return null;
    } catch (error) {
      if (!(error instanceof RuleRefusal)) throw error;
      return [error.breach.rule, sayIn("en", error.breach.text)].filter(Boolean).join(": ");
    }
  }

  preview(actor: string | null, action: string, values: unknown = {}, options: Options = {}) {
    return previewAction(this.world, this.request(actor, action, values, options));
  }

  actions(actor: string | null, viewpoint = this.usualViewpoint(actor)) {
    return listActions(this.world, viewpoint, actor);
  }

  stage(viewpoint = GM) {
    return projectStage(this.world, viewpoint);
  }

  /** The lines that this person reads, in English. */
  lines({ result }: Played, viewpoint = GM): string[] {
    return projectResult(result, viewpoint)?.lines.map(({ text }) => sayIn("en", text)) ?? [];
  }

  private request(actor: string | null, action: string, values: unknown, { by, override }: Options): ActionRequest {
    return { action, actor, values, by: by ?? (override ? GM : this.usualViewpoint(actor)), override };
  }

  private usualViewpoint(actor: string | null): Viewpoint {
    return this.characters.some(({ id, npc }) => id === actor && !npc) ? playerOf(actor!) : GM;
  }
}

function run({ snapshot, request }: PreparedAction, memory: Memory, faces: Faces, drawn: string[]) {
  const left = Array.isArray(faces) ? [...faces] : [];
  const result = runAction(snapshot, request, stored(memory), (label, formula) => {
    if (drawn.includes(label)) throw new Error(`${label} was drawn twice`);
    drawn.push(label);
    return rollFormula(formula, (sides) => {
      const face = Array.isArray(faces) ? left.shift() : faces(sides, label);
      if (face === undefined || face > sides) throw new Error(`${label} needs a face of a d${sides}, and got ${face}`);
      return face;
    });
  });
  if (left.length > 0) throw new Error(`Faces left over: ${left.join(", ")}`);
  return { result, memory: { ...memory, steps: result.steps } };
}

export function stored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
