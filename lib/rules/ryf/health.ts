import { sumOf } from "@/lib/dice/arithmetic";
import type { Settings } from "../contract";
import type { Breach } from "../game/breach";
import type { Status } from "../game/contract";
import { nameOf } from "../phrase";
import { lifePerPhysique } from "./settings";
import type { RyfFigure } from "./types";
import { say } from "./words";

const DEADLY_DAMAGE_PER_PHYSIQUE = 6;

export type Health = "unhurt" | "hurt" | "badlyWounded" | "unconscious" | "dead";

/** R9 */
export function maxLife({ sheet }: RyfFigure, settings: Settings): number {
  return sheet.physique * lifePerPhysique(settings);
}

export function damageOf({ state }: RyfFigure): number {
  return sumOf(state.wounds.map(({ left }) => left));
}

export function lifeOf(figure: RyfFigure, settings: Settings): number {
  return maxLife(figure, settings) - damageOf(figure);
}

/** R11 */
export function isDead(figure: RyfFigure): boolean {
  return damageOf(figure) >= figure.sheet.physique * DEADLY_DAMAGE_PER_PHYSIQUE;
}

/** R10. It stays true of the unconscious. */
export function isBadlyWounded(figure: RyfFigure, settings: Settings): boolean {
  return figure.state.graveWound || (damageOf(figure) > 0 && lifeOf(figure, settings) <= figure.sheet.physique);
}

export function healthOf(figure: RyfFigure, settings: Settings): Health {
  if (isDead(figure)) return "dead";
  if (lifeOf(figure, settings) <= 0) return "unconscious";
  if (isBadlyWounded(figure, settings)) return "badlyWounded";
  return damageOf(figure) > 0 ? "hurt" : "unhurt";
}

/** R11 */
export function cannotAct(figure: RyfFigure, settings: Settings): Breach | null {
  const health = healthOf(figure, settings);
  if (health !== "dead" && health !== "unconscious") return null;
  return { rule: "R11", text: say(`refusals.${health}`, { name: nameOf(figure) }) };
}

export function statusOf(figure: RyfFigure, settings: Settings): Status {
  return {
    meters: [{ type: "gauge", label: say("life"), value: lifeOf(figure, settings), max: maxLife(figure, settings) }],
    conditions: [say(`health.${healthOf(figure, settings)}`)],
  };
}
