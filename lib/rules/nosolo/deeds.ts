// What can be done in a turn, and what of it fits in one (D10 to D12).
import type { Breach } from "../game/breach";
import type { Phrase } from "../phrase";
import { say, sayFeet } from "./words";

const SLOTS_IN_TURN = 2;
const SLOTS = { free: 0, move: 1, standard: 1, full: SLOTS_IN_TURN };
const SHORTEST_CHARGE = 10;

interface DeedRule {
  cost: keyof typeof SLOTS;
  /** It changes the figure's place. */
  travels?: true;
  /** How far it can go, in speeds, and the rule that says so. */
  reach?: { speeds: number; rule: string };
  /** Whom it gives an attack of opportunity (D22, D23). */
  provokes?: "thoseLeft" | "allEngaged";
}

const RULES = {
  attack: { cost: "standard" },
  skill: { cost: "standard" },
  power: { cost: "standard" },
  fullAttack: { cost: "full" },
  task: { cost: "full" },
  charge: { cost: "full", travels: true, reach: { speeds: 2, rule: "D18" }, provokes: "thoseLeft" },
  run: { cost: "full", travels: true, reach: { speeds: 4, rule: "D12" }, provokes: "thoseLeft" },
  withdraw: { cost: "full", travels: true, reach: { speeds: 2, rule: "D23" } },
  move: { cost: "move", travels: true, reach: { speeds: 1, rule: "D12" }, provokes: "thoseLeft" },
  step: { cost: "free", travels: true },
  pickUp: { cost: "move" },
  rummage: { cost: "move", provokes: "allEngaged" },
  standUp: { cost: "move", provokes: "allEngaged" },
} satisfies Record<string, DeedRule>;

export type Deed = keyof typeof RULES;

export const DEEDS: Record<Deed, DeedRule> = RULES;

export function slotsOf(deeds: readonly Deed[]): number {
  return deeds.reduce((slots, deed) => slots + SLOTS[DEEDS[deed].cost], 0);
}

/** `deeds` are all those of one turn. */
export function overBudget(deeds: readonly Deed[]): Breach | null {
  const standards = deeds.filter((deed) => DEEDS[deed].cost === "standard");
  if (slotsOf(deeds) > SLOTS_IN_TURN || standards.length > 1) return { rule: "D10", text: say("refusals.budget") };
  const journeys = deeds.filter((deed) => DEEDS[deed].travels);
  return deeds.includes("step") && journeys.length > 1 ? { rule: "D11", text: say("refusals.step") } : null;
}

export function wrongDistance(deed: Deed, feet: number | null, speed: number): Breach | null {
  const { reach } = DEEDS[deed];
  if (!reach || feet === null) return null;
  if (deed === "charge" && feet < SHORTEST_CHARGE) return chargeTooShort();
  const limit = speed * reach.speeds;
  return feet > limit ? { rule: reach.rule, text: say("refusals.tooFar", { limit: sayFeet(limit) }) } : null;
}

export function chargeTooShort(): Breach {
  return { rule: "D18", text: say("refusals.chargeTooShort", { least: sayFeet(SHORTEST_CHARGE) }) };
}

export function sayWhatIsLeft(done: readonly Deed[]): Phrase {
  const fits = (deed: Deed): boolean => overBudget([...done, deed]) === null;
  const options: Deed[] = ["task", "attack", "pickUp", "step"];
  const most = options.find(fits);
  return say(`status.left.${most ? DEEDS[most].cost : "nothing"}`);
}
