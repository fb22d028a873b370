import {
  choiceField,
  difficultyFields,
  NOBODY,
  titleWithReason,
  typedDifficulty,
  type DifficultyValues,
} from "../../game/inputs";
import type { Difficulty } from "../../game/result";
import { nameOf, words } from "../../phrase";
import { DIFFICULTIES, LADDER } from "../difficulties";
import { rangeFields, rangeTo, type RangeValues } from "../range";
import type { FireMode } from "../sheet";
import { defenceOf, standardSkill } from "../skills";
import { roundsLeft } from "../state";
import type { RyfAction, RyfFigure, RyfSituation } from "../types";
import { optionsOf, say } from "../words";
import { reloadShortcuts, shootShortcuts, strikeShortcuts } from "./attack-shortcuts";
import { attempt, ATTEMPT_FIELDS, described, pay, type AttemptValues } from "./attempt";
import {
  damageAt,
  difficultyAt,
  opponentsOf,
  resolveHit,
  spendRounds,
  targetField,
  targetName,
  weaponField,
  weaponOf,
  weaponsOf,
} from "./weapons";

type Aim = AttemptValues & { weapon: string; target: string };

/** R20 */
const ROUNDS_FIRED = { single: 1, semi: 2, auto: 3 };

/** No row can have this id. */
const UNARMED = "(unarmed)";

const hasOpponents = (situation: RyfSituation): boolean => opponentsOf(situation).length > 0;

/** R18 to R21. */
export const shoot: RyfAction = {
  ...described("shoot", "attacks"),
  rule: "R19",
  offered: ({ actor }) => weaponsOf(actor, "firearm").length > 0,
  leads: hasOpponents,
  shortcuts: shootShortcuts,
  fields: (situation) => [
    weaponField(situation.actor, weaponsOf(situation.actor, "firearm")),
    targetField(situation),
    ...rangeFields(situation.stage.fight !== null),
    choiceField("fire", say("fields.fire"), optionsOf("fire", Object.keys(ROUNDS_FIRED))),
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: Aim & RangeValues & { fire: "single" | FireMode }) {
    const { actor } = play;
    const { fire } = values;
    const weapon = weaponOf(actor, values.weapon);
    const target = values.target === NOBODY ? null : play.figure(values.target);
    const title = say("steps.shot", { target: targetName(target), weapon: weapon.name });
    play.title(titleWithReason(actor, title, values.reason));

    if (fire !== "single" && !weapon.modes.includes(fire)) {
      play.forbid({ rule: "R20", text: say("refusals.noSuchMode", { weapon: weapon.name, mode: fire }) });
    }
    const range = rangeTo(play, weapon, target ? [target] : [], values);
    spendRounds(play, weapon, ROUNDS_FIRED[fire]);
    const skill = standardSkill(actor.sheet, "firearms");
    const attack = attempt(play, { name: "attack", title }, skill, difficultyAt(play, range), values);
    resolveHit(play, attack, target, damageAt(weapon, range.band, fire !== "single"));
  },
};

/** R24 */
export const strike: RyfAction = {
  ...described("strike", "attacks"),
  leads: hasOpponents,
  shortcuts: strikeShortcuts,
  fields: (situation) => [
    weaponField(situation.actor, weaponsOf(situation.actor, "melee"), [{ value: UNARMED, label: say("unarmed") }]),
    targetField(situation),
    ...difficultyFields(situation, LADDER, DIFFICULTIES.normal).map((field) => ({
      ...field,
      shownWhen: { field: "target", is: [NOBODY] },
    })),
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: Aim & DifficultyValues) {
    const { actor } = play;
    const weapon = values.weapon === UNARMED ? null : weaponOf(actor, values.weapon);
    const target = values.target === NOBODY ? null : play.figure(values.target);
    const title = say("steps.blow", {
      target: targetName(target),
      weapon: weapon ? words(weapon.name) : say("unarmed"),
    });
    play.title(titleWithReason(actor, title, values.reason));

    const skill = standardSkill(actor.sheet, weapon?.skill ?? "brawl");
    const difficulty = target ? defence(target) : typedDifficulty(play, LADDER, values);
    const attack = attempt(play, { name: "attack", title }, skill, difficulty, values);
    resolveHit(play, attack, target, { dice: weapon?.damage ?? 1, notes: [] });
  },
};

/** R19 */
export const reload: RyfAction = {
  ...described("reload", "attacks"),
  rule: "R19",
  offered: ({ actor }) => weaponsOf(actor, "firearm").length > 0,
  shortcuts: reloadShortcuts,
  fields: ({ actor }) => [weaponField(actor, weaponsOf(actor, "firearm"))],
  run(play, values: { weapon: string }) {
    const { actor } = play;
    const weapon = weaponOf(actor, values.weapon);
    if (roundsLeft(actor, weapon) === weapon.capacity) {
      play.forbid({ rule: "R19", text: say("refusals.alreadyFull", { weapon: weapon.name }) });
    }
    pay(play, actor, { type: "reloads", weapon: weapon.id });
    play.sayNumbers(actor, say("lines.reloads", { name: nameOf(actor), weapon: weapon.name, rounds: weapon.capacity }));
  },
};

function defence({ sheet, npc }: RyfFigure): Difficulty {
  return { value: defenceOf(sheet), name: say("defence"), secret: npc, source: "sheet" };
}
