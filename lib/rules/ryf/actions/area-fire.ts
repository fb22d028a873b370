import type { Field } from "../../fields/field";
import { figuresField, titleWithReason } from "../../game/inputs";
import { isHidden } from "../../game/sight";
import { succeeded } from "../../game/steps";
import { rangeFields, rangeTo, type Range, type RangeValues } from "../range";
import type { Weapon } from "../sheet";
import { standardSkill } from "../skills";
import type { RyfAction, RyfFigure, RyfPlay, RyfSituation } from "../types";
import { say } from "../words";
import { attempt, ATTEMPT_FIELDS, described, pay, requireConscious, type AttemptValues } from "./attempt";
import {
  damageAt,
  difficultyAt,
  othersKnown,
  resolveHit,
  spendRounds,
  targetName,
  weaponField,
  weaponOf,
  weaponsOf,
} from "./weapons";

type Targets = { targets: string[]; untracked: number };

type AreaValues = AttemptValues & RangeValues & Targets & { weapon: string };

const SUPPRESSING_ROUNDS = 10;

/** R22 */
export const suppress: RyfAction = {
  ...described("suppress", "attacks"),
  rule: "R22",
  offered: ({ actor }) => automaticsOf(actor).length > 0,
  fields: (situation) => [
    weaponField(situation.actor, automaticsOf(situation.actor)),
    { id: "rounds", type: "number", label: say("fields.rounds"), default: SUPPRESSING_ROUNDS, min: 1, max: 1000 },
    { id: "narrow", type: "flag", label: say("fields.narrow"), default: true },
    ...targetFields(situation),
    ...rangeFields(situation.stage.fight !== null),
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: AreaValues & { rounds: number; narrow: boolean }) {
    const { actor } = play;
    const weapon = weaponOf(actor, values.weapon);
    play.title(titleWithReason(actor, say("steps.suppression", { weapon: weapon.name }), values.reason));
    if (values.rounds < SUPPRESSING_ROUNDS) {
      play.forbid({ rule: "R22", text: say("refusals.thinFire", { rounds: SUPPRESSING_ROUNDS }) });
    }
    if (!values.narrow) play.forbid({ rule: "R22", text: say("refusals.wideZone") });
    const range = zoneRange(play, weapon, values);
    spendRounds(play, weapon, values.rounds);
    pay(play, actor, { type: "suppresses", zone: { weapon: weapon.id, band: range.band, modifier: values.modifier } });
    fireOnEach(play, weapon, range, values);
  },
};

/** R22, for whoever steps into fire that is already paid for. It happens on their turn, not the shooter's. */
export const suppressEntering: RyfAction = {
  ...described("suppressEntering", "attacks"),
  rule: "R22",
  offered: ({ actor }) => actor.sheet.weapons.some(({ id }) => id === actor.state.zone?.weapon),
  fields: targetFields,
  run(play, targets: Targets) {
    const { zone } = play.actor.state;
    if (!zone) return;
    requireConscious(play);
    if (targets.targets.length + targets.untracked === 0) play.refuse({ rule: "R22", text: say("refusals.noTargets") });
    // That someone entered is the player's word.
    play.needApproval();
    const values: AttemptValues & Targets = { ...targets, edge: "none", modifier: zone.modifier, reason: "" };
    fireOnEach(play, weaponOf(play.actor, zone.weapon), { band: zone.band, source: "rule" }, values);
  },
};

/** R23 */
export const shrapnel: RyfAction = {
  ...described("shrapnel", "attacks"),
  rule: "R23",
  offered: ({ actor }) => weaponsOf(actor, "explosive").length > 0,
  fields: (situation) => [
    weaponField(situation.actor, weaponsOf(situation.actor, "explosive")),
    ...targetFields(situation),
    ...rangeFields(situation.stage.fight !== null),
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: AreaValues) {
    const { actor } = play;
    const weapon = weaponOf(actor, values.weapon);
    const title = say("steps.zone", { weapon: weapon.name });
    play.title(titleWithReason(actor, title, values.reason));
    const range = zoneRange(play, weapon, values);
    const skill = standardSkill(actor.sheet, "firearms");
    const landed = succeeded(attempt(play, { name: "zone", title }, skill, difficultyAt(play, range), values));
    play.say(say(landed ? "lines.zoneHit" : "lines.zoneMissed", { weapon: weapon.name }));
    if (landed) fireOnEach(play, weapon, range, values);
  },
};

function automaticsOf(figure: RyfFigure): Weapon[] {
  return weaponsOf(figure, "firearm").filter(({ modes }) => modes.includes("auto"));
}

function targetFields(situation: RyfSituation): Field[] {
  return [
    figuresField("targets", say("fields.targets"), othersKnown(situation)),
    { id: "untracked", type: "number", label: say("fields.untracked"), default: 0, min: 0, max: 10 },
  ];
}

/** A hidden foe in the zone has no say in its range, which players see. */
function zoneRange(play: RyfPlay, weapon: Weapon, values: AreaValues): Range {
  const seen = values.targets.filter((id) => !isHidden(play.stage, id)).map((id) => play.figure(id));
  const range = rangeTo(play, weapon, seen, values);
  if (range.source === "player" || values.modifier !== 0) play.needApproval();
  return range;
}

function fireOnEach(play: RyfPlay, weapon: Weapon, range: Range, values: AttemptValues & Targets): void {
  const skill = standardSkill(play.actor.sheet, "firearms");
  const untracked = Array.from({ length: values.untracked }, () => null);
  for (const target of [...values.targets.map((id) => play.figure(id)), ...untracked]) {
    const title = say("steps.against", { target: targetName(target) });
    const attack = attempt(play, { name: "attack", title }, skill, difficultyAt(play, range), values);
    resolveHit(play, attack, target, damageAt(weapon, range.band));
  }
}
