import type { Settings } from "../contract";
import { isDead, lifeOf } from "./health";
import type { Band } from "./settings";
import type { Weapon } from "./sheet";
import type { RyfFigure } from "./types";

const GRAVE_WOUND_PER_PHYSIQUE = 2;

export type Wound = { points: number; left: number; treated: boolean };

/** Where suppressive fire is falling (R22). */
export type Zone = { weapon: string; band: Band; modifier: number };

export type State = {
  /** Oldest first. One that has healed is dropped. */
  wounds: Wound[];
  /** R10's stored flag. */
  graveWound: boolean;
  /** What catching breath can still give back (R12). */
  fightDamage: number;
  breathCaught: boolean;
  assistedToday: boolean;
  spent: { weapon: string; rounds: number }[];
  zone: Zone | null;
};

export type RyfChange =
  | { type: "wound"; points: number }
  | { type: "heal"; points: number }
  | { type: "fightBegins" }
  | { type: "rests" }
  | { type: "catchesBreath"; points: number }
  | { type: "treated" }
  | { type: "firstAid" }
  | { type: "assisted" }
  | { type: "newDay" }
  | { type: "lifeAdjusted"; by: number }
  | { type: "graveWound"; on: boolean }
  | { type: "spends"; weapon: string; rounds: number }
  | { type: "reloads"; weapon: string }
  | { type: "suppresses"; zone: Zone | null };

export const INITIAL_STATE: State = {
  wounds: [],
  graveWound: false,
  fightDamage: 0,
  breathCaught: false,
  assistedToday: false,
  spent: [],
  zone: null,
};

export function roundsLeft({ state }: RyfFigure, { id, capacity }: Weapon): number {
  return Math.max(0, capacity - spentFrom(state, id));
}

export function apply(figure: RyfFigure, change: RyfChange, settings: Settings): State {
  const { state, sheet } = figure;
  switch (change.type) {
    case "wound":
      return {
        ...wounded(state, change.points),
        graveWound: state.graveWound || change.points >= sheet.physique * GRAVE_WOUND_PER_PHYSIQUE,
        fightDamage: (state.breathCaught ? 0 : state.fightDamage) + change.points,
        breathCaught: false,
      };
    case "heal":
      return isDead(figure) ? state : healed(state, change.points);
    case "fightBegins":
      return { ...state, fightDamage: 0, breathCaught: false };
    case "rests":
      return { ...state, breathCaught: true };
    case "catchesBreath":
      return isDead(figure) ? state : healed(state, Math.min(change.points, state.fightDamage));
    case "treated": {
      const untreated = state.wounds.find(({ treated }) => !treated);
      return { ...state, wounds: state.wounds.map((one) => (one === untreated ? { ...one, treated: true } : one)) };
    }
    case "firstAid": {
      if (isDead(figure)) return state;
      const after = healed(state, 1);
      return lifeOf({ ...figure, state: after }, settings) > sheet.physique ? { ...after, graveWound: false } : after;
    }
    case "assisted":
      return { ...state, assistedToday: true };
    case "newDay":
      return { ...state, assistedToday: false, fightDamage: 0, zone: null };
    case "lifeAdjusted":
      return change.by < 0 ? wounded(state, -change.by) : healed(state, change.by);
    case "graveWound":
      return { ...state, graveWound: change.on };
    case "spends":
      return withSpent(state, change.weapon, Math.max(0, spentFrom(state, change.weapon) + change.rounds));
    case "reloads":
      return withSpent(state, change.weapon, 0);
    case "suppresses":
      return { ...state, zone: change.zone };
  }
}

function wounded(state: State, points: number): State {
  return { ...state, wounds: [...state.wounds, { points, left: points, treated: false }] };
}

/** The oldest wounds close first. Full health ends R10's flag, and nothing heals past it (R13). */
function healed(state: State, points: number): State {
  let spare = points;
  const wounds = state.wounds.flatMap((wound) => {
    const closed = Math.min(spare, wound.left);
    spare -= closed;
    return closed === wound.left ? [] : [{ ...wound, left: wound.left - closed }];
  });
  return { ...state, wounds, graveWound: state.graveWound && wounds.length > 0 };
}

export function spentFrom({ spent }: State, id: string): number {
  return spent.find(({ weapon }) => weapon === id)?.rounds ?? 0;
}

function withSpent(state: State, id: string, rounds: number): State {
  return { ...state, spent: [...state.spent.filter(({ weapon }) => weapon !== id), { weapon: id, rounds }] };
}
