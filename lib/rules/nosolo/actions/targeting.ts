// The weapon and the targets of an attack, as a form asks for them.
import type { ChoiceField, Field } from "../../fields/field";
import { participantOf } from "../../fight/state";
import { choiceField, figureOptions, NOBODY } from "../../game/inputs";
import type { Difficulty } from "../../game/result";
import { labelled, nameOf } from "../../phrase";
import { canAct, cannotAct, isGone } from "../condition";
import { engagedWith } from "../engagement";
import { areMooks, mooksStanding } from "../mooks";
import type { Reading } from "../reading";
import { MAX_MOOKS } from "../sheet";
import type { Fighter, NosoloPlay, NosoloSituation } from "../types";
import { sayScores, weaponsOf, type Weapon } from "../weapons";
import { say } from "../words";
import { nobody, shownWhen } from "./parts";

export type TargetValues = { weapon: string; target: string; defence: number; mooks?: number };

function weaponField(reading: Reading, weapons: readonly Weapon[]): ChoiceField {
  const options = weapons.map((weapon) => ({
    value: weapon.id,
    label: labelled(weapon.label, sayScores(reading, weapon)),
  }));
  return choiceField("weapon", say("fields.weapon"), options);
}

/** Those on the other side of the fight who still stand, the nearest first. */
export function foesOf(reading: Reading, { known, stage, actor }: NosoloSituation): Fighter[] {
  const side = participantOf(stage, actor.id)?.side;
  const near = engagedWith(stage, actor.id);
  const opposes = ({ id }: Fighter): boolean => {
    const participant = participantOf(stage, id);
    return side !== undefined && participant !== undefined && participant.side !== side && !participant.hidden;
  };
  return known
    .filter((figure) => opposes(figure) && canAct(reading, figure))
    .sort((a, b) => Number(near.includes(b.id)) - Number(near.includes(a.id)));
}

/** Anyone but the actor, foes first. */
export function targetsOf(reading: Reading, situation: NosoloSituation): Fighter[] {
  return [...new Set([...foesOf(reading, situation), ...situation.known])].filter(
    ({ id }) => id !== situation.actor.id,
  );
}

export function targetFields(reading: Reading, situation: NosoloSituation): Field[] {
  const targets = targetsOf(reading, situation);
  const target = choiceField("target", say("fields.target"), [...figureOptions(targets), nobody("somethingElse")]);
  const defence: Field = { id: "defence", type: "number", label: say("sheet.defence"), ...reading.sheet.defence };
  const mooks: Field = {
    ...{ id: "mooks", type: "number", label: say("fields.mooks"), default: 1, min: 1, max: MAX_MOOKS },
    hint: say("fields.mooksHint", { step: reading.bonuses(situation.settings).furtherMook }),
    seldom: true,
  };
  return [
    weaponField(reading, weaponsOf(reading, situation.actor.sheet)),
    // Nobody should strike a friend for having left the form as it was.
    { ...target, default: foesOf(reading, situation)[0]?.id ?? NOBODY },
    ...shownWhen("target", [NOBODY], [defence]),
    ...(targets.some(areMooks) ? [mooks] : []),
  ];
}

/** Refuses one that cannot be attacked as declared. */
export function takeTarget(reading: Reading, play: NosoloPlay, id: string, mooks = 1): Fighter | null {
  if (id === NOBODY) return null;
  const target = play.figure(id);
  const fallen = isGone(reading, target) && cannotAct(reading, target);
  if (fallen) play.refuse(fallen);
  if (areMooks(target) && mooks > mooksStanding(target)) {
    play.refuse({
      rule: "D35",
      text: say("refusals.fewerMooks", { name: nameOf(target), left: mooksStanding(target) }),
    });
  }
  return target;
}

export function typedDefence({ typedBy }: NosoloPlay, { defence }: TargetValues): Difficulty {
  return { value: defence, name: say("sheet.defence"), secret: false, source: typedBy };
}
