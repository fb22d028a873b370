// D22
import { participantOf } from "../fight/state";
import type { Breach } from "../game/breach";
import type { Offer } from "../game/contract";
import { nameOf } from "../phrase";
import { canAct } from "./condition";
import { changeFooting, footingEvent, footingOf } from "./footing";
import type { Reading } from "./reading";
import { strike } from "./strike";
import type { Fighter, NosoloPlay, NosoloSituation } from "./types";
import { weaponsOf, type Weapon } from "./weapons";
import { say } from "./words";

const PASS = "pass";

/**
 * The actor drops its guard before these foes, in this part of its turn. The turn waits for each one's choice, unless a
 * standing order makes it. None of them is hidden, since a hidden figure engages nobody.
 */
export function provoke(reading: Reading, play: NosoloPlay, foes: readonly Fighter[], part: number): void {
  const round = play.stage.fight?.round ?? 0;
  for (const foe of foes) {
    const { actor } = play;
    const order = foe.state.orders.opportunity;
    if (order === "never" || cannotReact(reading, play, foe.id, round) || !canAct(reading, actor)) continue;

    const weapons = weaponsOf(reading, foe.sheet).filter(({ melee }) => melee);
    changeFooting(play, actor.id, { type: "interrupted", by: foe.id });
    const choice = play.ask(`opening.${part}.${foe.id}`, foe, offerOf(foe, actor, weapons, round));
    const weapon = weapons.find((one) => choice === optionFor(one));
    play.say(say(weapon ? "lines.seizes" : "lines.letsPass", { name: nameOf(foe), target: nameOf(actor) }));
    if (weapon) strike(reading, play, { name: "opportunity", attacker: play.figure(foe.id), target: actor, weapon });
    changeFooting(play, actor.id, { type: "interrupted", by: null });
  }
}

/** Asked again when the choice is made, since the foe may have fallen or struck another by then. */
export function cannotReact(reading: Reading, situation: NosoloSituation, id: string, round: number): Breach | null {
  const figure = situation.figure(id);
  const able = participantOf(situation.stage, id) && canAct(reading, figure);
  if (able && footingOf(situation.stage, id).reactedIn < round) return null;
  return { rule: "D22", text: say("refusals.cannotReact", { name: nameOf(figure) }) };
}

/** Whose attack of opportunity this figure's turn is waiting for. */
export function interrupterOf(situation: NosoloSituation, id: string): Fighter | null {
  const by = footingOf(situation.stage, id).interruptedBy;
  return by && participantOf(situation.stage, by)?.hidden === false ? situation.figure(by) : null;
}

export function heldUp(situation: NosoloSituation, id: string): Breach | null {
  const foe = interrupterOf(situation, id);
  return foe && { rule: "D22", text: say("refusals.interrupted", { name: nameOf(foe) }) };
}

function offerOf(foe: Fighter, target: Fighter, weapons: Weapon[], round: number): Offer {
  const costs = [footingEvent(foe.id, { type: "reacts", round })];
  const blows = weapons.map((weapon) => ({
    id: optionFor(weapon),
    label: say("offer.strike", { weapon: weapon.label }),
    costs,
  }));
  return {
    prompt: say("offer.opening", { name: nameOf(foe), target: nameOf(target) }),
    options: [...blows, { id: PASS, label: say("offer.pass") }],
    default: PASS,
    standing: foe.state.orders.opportunity === "always" ? blows[0]?.id : null,
  };
}

function optionFor({ id }: Weapon): string {
  return `strike.${id}`;
}
