import { signed } from "@/lib/text";
import { nameOf } from "../../phrase";
import { healthOf, lifeOf, maxLife } from "../health";
import type { RyfChange } from "../state";
import type { RyfFigure, RyfPlay } from "../types";
import { say } from "../words";
import { affect } from "./attempt";

/** R9: one hit is one wound, less armour. */
export function hurt(play: RyfPlay, target: RyfFigure, damage: number, armour = target.sheet.armour): void {
  const points = Math.max(0, damage - armour);
  const name = nameOf(target);
  if (points > 0) affect(play, target, { type: "wound", points });
  play.sayNumbers(target, say(points > 0 ? "lines.wound" : "lines.noWound", { name, points, damage, armour }));
  sayHealth(play, target);
}

/** Makes a change to a figure's health, and tells what came of it. */
export function changeHealth(play: RyfPlay, { id }: RyfFigure, change: RyfChange): void {
  const before = play.figure(id);
  affect(play, before, change);
  const by = lifeOf(play.figure(id), play.settings) - lifeOf(before, play.settings);
  play.sayNumbers(before, say("lines.lifeChange", { name: nameOf(before), by: signed(by) }));
  sayHealth(play, before);
}

function sayHealth(play: RyfPlay, { id }: RyfFigure): void {
  const figure = play.figure(id);
  const { settings } = play;
  const values = { name: nameOf(figure), health: say(`health.${healthOf(figure, settings)}`) };
  play.sayNumbers(
    figure,
    say("lines.life", { ...values, life: lifeOf(figure, settings), max: maxLife(figure, settings) }),
  );
  if (figure.npc) play.sayOnce(say("lines.health", values));
}
