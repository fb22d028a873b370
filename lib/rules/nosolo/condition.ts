// How a figure fares, be it one character under the reading's health rules or a group of mooks.
import type { Breach } from "../game/breach";
import type { Status } from "../game/contract";
import type { Step } from "../game/result";
import { nameOf, words } from "../phrase";
import type { Meter } from "../sheets/contract";
import { areMooks, fellMooks, mooksStanding } from "./mooks";
import { pointsOf } from "./points";
import type { Reading } from "./reading";
import type { Fighter, NosoloPlay } from "./types";
import { say } from "./words";

export function cannotAct({ health }: Pick<Reading, "health">, figure: Fighter): Breach | null {
  if (!areMooks(figure)) return health.cannotAct(figure);
  return mooksStanding(figure) > 0 ? null : { rule: "D35", text: say("refusals.noMooks", { name: nameOf(figure) }) };
}

export function canAct(reading: Reading, figure: Fighter): boolean {
  return cannotAct(reading, figure) === null;
}

/** Nothing more can be done to it. */
export function isGone({ health }: Pick<Reading, "health">, figure: Fighter): boolean {
  return areMooks(figure) ? mooksStanding(figure) === 0 : health.isDead(figure);
}

/** `damage` is before reduction. */
export function harm(
  { health }: Pick<Reading, "health">,
  play: NosoloPlay,
  target: Fighter,
  damage: number,
  cause: Step | null,
): void {
  if (areMooks(target)) fellMooks(play, target, 1);
  else health.suffer(play, target, damage, cause);
}

export function statusOf(reading: Reading, figure: Fighter): Status {
  if (areMooks(figure)) {
    const defence = reading.sayLevel(figure.sheet.defence);
    return { meters: [], conditions: [say("status.mooks", { count: mooksStanding(figure), defence })] };
  }
  const { meters, conditions } = reading.health.status(figure);
  const points: Meter = { type: "gauge", label: say("actionPoints"), value: pointsOf(figure), max: null };
  const names = figure.state.consents.map(({ name }) => words(name));
  return {
    meters: figure.npc && points.value === 0 ? meters : [...meters, points],
    conditions: names.length > 0 ? [...conditions, say("status.rescue", { names })] : conditions,
  };
}
