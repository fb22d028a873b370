import type { HealthRules } from "./reading";
import type { Fighter } from "./types";

/** Each action stores the state that it met, so the history cannot grow for ever. */
const HISTORY_LENGTH = 50;

export const ROLL_KINDS = ["attack", "check", "save", "initiative", "damage"] as const;

export type RollKind = (typeof ROLL_KINDS)[number];

export const OPPORTUNITY_ORDERS = ["ask", "always", "never"] as const;

export type Orders = {
  opportunity: (typeof OPPORTUNITY_ORDERS)[number];
  /** The rolls after which the player is asked about an action point. */
  askAfter: RollKind[];
};

export type PointUse = "award" | "roll" | "feat" | "story" | "other" | "stabilise" | "getUp" | "rescue";

export type PointEntry = { by: number; use: PointUse; note: string };

/** One player's agreement to a rescue, given through the character of this name. */
export type Consent = { player: string; name: string };

export type State<Health = unknown> = {
  health: Health;
  /** Action points won, less those spent. */
  pointsGained: number;
  /** Set aside for requests that the GM has yet to judge. */
  pointsHeld: number;
  /** Newest first. */
  pointHistory: PointEntry[];
  orders: Orders;
  mooksFelled: number;
  /** To this figure's rescue (D33). */
  consents: Consent[];
};

export type SharedChange =
  | ({ type: "points" } & PointEntry)
  | { type: "pointsHeld"; by: number }
  | ({ type: "orders" } & Orders)
  | { type: "mooksFall"; count: number }
  | ({ type: "consents" } & Consent)
  | { type: "rescueCalledOff" }
  | { type: "rescued" };

export function initialState({ initial }: HealthRules): State {
  return {
    health: initial,
    pointsGained: 0,
    pointsHeld: 0,
    pointHistory: [],
    orders: { opportunity: "ask", askAfter: [...ROLL_KINDS] },
    mooksFelled: 0,
    consents: [],
  };
}

export function applyChange(rules: HealthRules, figure: Fighter, change: SharedChange): State {
  const { state } = figure;
  switch (change.type) {
    case "points": {
      const { by, use, note } = change;
      const pointHistory = [{ by, use, note }, ...state.pointHistory].slice(0, HISTORY_LENGTH);
      return { ...state, pointsGained: state.pointsGained + by, pointHistory };
    }
    case "pointsHeld":
      return { ...state, pointsHeld: Math.max(0, state.pointsHeld + change.by) };
    case "orders":
      return { ...state, orders: { opportunity: change.opportunity, askAfter: change.askAfter } };
    case "mooksFall":
      return { ...state, mooksFelled: Math.min(figure.sheet.mooks, Math.max(0, state.mooksFelled + change.count)) };
    case "consents": {
      if (!rules.needsRescue(figure)) return state;
      const others = state.consents.filter(({ player }) => player !== change.player);
      return { ...state, consents: [...others, { player: change.player, name: change.name }] };
    }
    case "rescueCalledOff":
      return { ...state, consents: [] };
    default: {
      const after = { ...state, health: rules.apply(figure, change) };
      return rules.needsRescue({ ...figure, state: after }) ? after : { ...after, consents: [] };
    }
  }
}
