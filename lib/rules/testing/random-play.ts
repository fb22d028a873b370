import { refusalOf } from "@/lib/dice/testing/refusals";
import type { Field, Value } from "../fields/field";
import type { Viewpoint } from "../game/world";
import type { SystemId } from "../registry";
import { readyCharacters } from "../sheets/sheet";
import { GameTable, GM, playerOf, type Faces } from "./game-table";
import { TRANSLATORS } from "./messages";

/** Gives a whole number below its argument. */
export type Random = (below: number) => number;

export interface Move {
  actor: string | null;
  action: string;
  values: Record<string, Value>;
  by: Viewpoint;
  override?: string;
}

export const PCS = ["Ana", "Beto", "Cruz"];
export const NPCS = ["Orco", "Trasgo"];

export function seeded(seed: string): Random {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

/** As in the ledger, a step's dice depend on its label and not on what else is drawn. */
export function facesByLabel(seed: string): Faces {
  const streams = new Map<string, Random>();
  return (sides, label) => {
    if (!streams.has(label)) streams.set(label, seeded(`${seed} ${label}`));
    return streams.get(label)!(sides) + 1;
  };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random(items.length)]!;
}

/** Three PCs and two NPCs, from the system's ready-made characters. */
export function readyTable(system: SystemId, offset = 0): GameTable {
  const table = new GameTable(system);
  const sheets = readyCharacters(table.rules, TRANSLATORS.en).map(({ sheet }) => sheet);
  PCS.forEach((id, place) => table.pc(id, sheets[(offset + place) % sheets.length]));
  NPCS.forEach((id, place) => table.npc(id, sheets[(offset + PCS.length + place) % sheets.length]));
  return table;
}

/** One of the actions on offer, with some of its values changed. */
export function randomMove(table: GameTable, random: Random): Move | null {
  const actor = pick(random, [null, null, ...PCS, ...NPCS]);
  const by = actor !== null && PCS.includes(actor) && random(4) > 0 ? playerOf(actor) : GM;
  // Ending things at once would leave most of the game unvisited.
  const actions = table.actions(actor, by).filter(({ id }) => !/(^|\.)end(Chase)?$/.test(id) || random(4) === 0);
  if (actions.length === 0) return null;
  const { id, fields } = pick(random, actions);
  const values = Object.fromEntries(fields.map((field) => [field.id, randomValue(field, random)]));
  return { actor, action: id, values, by, override: by.gm && random(3) === 0 ? "Because" : undefined };
}

/** Plays it through its pauses and its verdict. Returns the refusal, if it met one. */
export function playMove(table: GameTable, { actor, action, values, by, override }: Move, seed: string) {
  return refusalOf(() => {
    const played = table.act(actor, action, values, facesByLabel(seed), { by, override });
    const random = seeded(seed);
    while (played.result.pause) {
      const { options, default: fallback } = played.result.pause;
      const refused = refusalOf(() => table.decide(played, pick(random, options).id, facesByLabel(seed)));
      if (refused) table.decide(played, fallback, facesByLabel(seed));
    }
    table.approve(played);
  });
}

function randomValue(field: Field, random: Random): Value {
  if (field.type === "choices") return field.options.filter(() => random(3) === 0).map(({ value }) => value);
  if (random(2) === 0) return field.default;
  switch (field.type) {
    case "choice":
      return pick(random, field.options)?.value ?? field.default;
    case "number":
      return Math.min(field.max, Math.max(field.min, (field.default ?? 10) + random(7) - 3));
    case "flag":
      return random(3) === 0 ? !field.default : field.default;
    case "text":
      return "words".slice(0, field.maxLength);
    default:
      return field.default;
  }
}
