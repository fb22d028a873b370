// D22
import { participantOf } from "../fight/state";
import { nameOf } from "../phrase";
import { canAct, isGone } from "./condition";
import { changeFooting, footingOf, type Opening } from "./footing";
import type { Reading } from "./reading";
import { strike } from "./strike";
import type { Fighter, NosoloPlay, NosoloSituation } from "./types";
import { firstMeleeWeapon, type Weapon } from "./weapons";
import { say } from "./words";

/** Those that this figure can still take. Posts are slow, so an opening lasts through the following round. */
export function openingsOf(reading: Reading, situation: NosoloSituation, holder: Fighter): Opening[] {
  const { stage } = situation;
  if (!stage.fight || !canAct(reading, holder)) return [];
  const { openings, reactedIn } = footingOf(stage, holder.id);
  const oldest = Math.max(reactedIn + 1, stage.fight.round - 1);
  return openings.filter(
    ({ figure, round }) =>
      round >= oldest && participantOf(stage, figure) && !isGone(reading, situation.figure(figure)),
  );
}

/** The actor drops its guard before these foes, each of whom follows its standing order. */
export function provoke(reading: Reading, play: NosoloPlay, foes: readonly Fighter[]): void {
  const round = play.stage.fight?.round ?? 0;
  for (const foe of foes) {
    const { actor } = play;
    const order = foe.state.orders.opportunity;
    if (order === "never" || footingOf(play.stage, foe.id).reactedIn >= round || !canAct(reading, actor)) continue;
    const names = { name: nameOf(foe), target: nameOf(actor) };
    play.say(say(order === "always" ? "lines.seizes" : "lines.opening", names));
    if (order === "always")
      seize(reading, play, foe, { figure: actor.id, round }, firstMeleeWeapon(reading, foe.sheet));
    else changeFooting(play, foe.id, { type: "opening", other: actor.id, round });
  }
}

export function seize(reading: Reading, play: NosoloPlay, attacker: Fighter, opening: Opening, weapon: Weapon): void {
  changeFooting(play, attacker.id, { type: "reacts", round: opening.round });
  strike(reading, play, { name: "opportunity", attacker, target: play.figure(opening.figure), weapon });
}
