// Damage, and the saves that follow it.
import type { Step } from "../game/result";
import { succeeded } from "../game/steps";
import { fixedDifficulty, following, rollSave, type Test } from "../nosolo/rolls";
import { nameOf } from "../phrase";
import { conditionOf, hitPointsOf, type HealthChange } from "./health";
import { scale } from "./scale";
import type { D20Figure, D20Play } from "./types";
import { say } from "./words";

const SAVE_DCS = { massive: 15, dying: 20, waking: 20 };

/** D15 and D16. */
export function suffer(play: D20Play, target: D20Figure, damage: number, cause: Step | null): void {
  const { id, sheet } = target;
  const points = Math.max(0, damage - sheet.reduction);
  play.sayNumbers(target, say("lines.damage", { name: nameOf(target), points, reduction: damage - points }));
  if (points > 0) play.effect(id, { type: "damage", points } satisfies HealthChange);

  if (points > sheet.constitution && hitPointsOf(play.figure(id)) >= 0) {
    const step = cause ? following(cause, "massive") : { name: "massiveDamage" };
    if (!saves(play, id, "massive", step)) play.effect(id, { type: "collapses" } satisfies HealthChange);
  }
  sayHealth(play, id);
}

/** D24 */
export function strain(play: D20Play, figure: D20Figure): void {
  if (conditionOf(figure) !== "disabled") return;
  play.say(say("lines.strain", { name: nameOf(figure) }));
  changeHealth(play, figure.id, { type: "strains" });
}

/** D25 */
export function cling(play: D20Play, figure: D20Figure): void {
  if (conditionOf(figure) !== "dying") return;
  changeHealth(play, figure.id, { type: saves(play, figure.id, "dying") ? "stabilises" : "bleeds" });
}

export function saves(
  play: D20Play,
  id: string,
  against: keyof typeof SAVE_DCS,
  step: Pick<Test, "name" | "after"> = { name: against },
): boolean {
  const spec = { ...step, difficulty: fixedDifficulty(SAVE_DCS[against]), notes: [say(`saves.${against}`)] };
  return succeeded(rollSave(scale, play, play.figure(id), "fortitude", spec));
}

export function changeHealth(play: D20Play, id: string, change: HealthChange): void {
  play.effect(id, change);
  sayHealth(play, id);
}

export function sayHealth(play: D20Play, id: string): void {
  const figure = play.figure(id);
  const values = { name: nameOf(figure), condition: say(`conditions.${conditionOf(figure)}`) };
  play.sayNumbers(
    figure,
    say("lines.hitPoints", { ...values, left: hitPointsOf(figure), max: figure.sheet.hitPoints }),
  );
  if (figure.npc) play.sayOnce(say("lines.condition", values));
}
