// Action points: the balance, and paying from it.
import type { Settings } from "../contract";
import type { Breach } from "../game/breach";
import type { Offer } from "../game/contract";
import { nameOf } from "../phrase";
import type { Scale } from "./reading";
import type { PointUse, RollKind, SharedChange } from "./state";
import type { Fighter, NosoloPlay } from "./types";
import { say } from "./words";

/** Those that can be spent now. */
export function pointsOf({ sheet, state }: Fighter): number {
  return Math.max(0, sheet.actionPoints + state.pointsGained - state.pointsHeld);
}

export function lacksPoints(figure: Fighter, needed: number, rule: string): Breach | null {
  const points = pointsOf(figure);
  return points < needed ? { rule, text: say("refusals.points", { name: nameOf(figure), needed, points }) } : null;
}

export function spending(points: number, use: PointUse, note = ""): SharedChange {
  return { type: "points", by: -points, use, note };
}

/** The actor pays, or the action is refused under `rule`. What an override lets it owe is forgiven. */
export function payPoints(play: NosoloPlay, rule: string, points: number, use: PointUse, note = ""): void {
  const { actor } = play;
  play.forbid(lacksPoints(actor, points, rule));
  const paid = Math.min(points, pointsOf(actor));
  if (paid === 0) return;
  play.cost(actor.id, spending(paid, use, note));
  sayPaid(play, actor, paid);
}

export function sayPaid(play: NosoloPlay, figure: Fighter, points: number): void {
  play.sayNumbers(figure, say("lines.spends", { name: nameOf(figure), points }));
}

/** D29. It never looks at the roll, so being asked says nothing of whether the point is needed. */
export function pointOffer(scale: Scale, figure: Fighter, kind: RollKind, settings: Settings): Offer | undefined {
  if (figure.npc || pointsOf(figure) === 0 || !figure.state.orders.askAfter.includes(kind)) return undefined;
  const bonus = scale.bonuses(settings).actionPoint;
  return {
    prompt: say("offer.prompt", { name: nameOf(figure), bonus }),
    options: [
      {
        id: "spend",
        label: say("offer.spend", { bonus }),
        modifier: { label: say("modifiers.actionPoint"), value: bonus, source: "rule" },
        costs: [{ figure: figure.id, change: spending(1, "roll") }],
      },
      { id: "stand", label: say("offer.stand") },
    ],
    default: "stand",
  };
}
