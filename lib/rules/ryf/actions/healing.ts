import type { ChoiceField } from "../../fields/field";
import { participantOf } from "../../fight/state";
import { choiceField, figureOptions, sayHiddenOutcome, titleWithReason } from "../../game/inputs";
import type { Difficulty, Step } from "../../game/result";
import { succeeded } from "../../game/steps";
import { nameOf } from "../../phrase";
import { namedDifficulty } from "../difficulties";
import { damageOf, healthOf, isDead } from "../health";
import { standardSkill } from "../skills";
import type { RyfAction, RyfFigure, RyfPlay, RyfSituation } from "../types";
import { say } from "../words";
import { attempt, ATTEMPT_FIELDS, described, effectDice, pay, requireConscious, type AttemptValues } from "./attempt";
import { changeHealth } from "./harm";

type Care = AttemptValues & { patient: string; equipped: boolean };

/** R12 */
export const catchBreath: RyfAction = {
  ...described("catchBreath", "healing"),
  run(play) {
    const { actor } = play;
    requireConscious(play);
    forbidInFight(play, "R12", actor);
    if (actor.state.breathCaught) play.forbid({ rule: "R12", text: say("refusals.breathCaught") });
    if (actor.state.fightDamage === 0 || damageOf(actor) === 0) {
      play.refuse({ rule: "R12", text: say("refusals.noFightDamage") });
    }
    pay(play, actor, { type: "rests" });
    const rolled = play.dice({ name: "healing", title: say("steps.recovery"), figure: actor, count: 1, sides: 6 });
    changeHealth(play, actor, { type: "catchesBreath", points: Math.max(0, rolled) });
  },
};

/** R14 */
export const firstAid: RyfAction = {
  ...described("firstAid", "healing"),
  fields: (situation) => [
    patientField(situation, ({ state }) => state.wounds.length > 0),
    { id: "equipped", type: "flag", label: say("fields.bandages"), default: true },
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: Care) {
    const patient = patientOf(play, "R14", values);
    if (!values.equipped) play.forbid({ rule: "R14", text: say("refusals.noBandages") });
    if (patient.state.wounds.every(({ treated }) => treated)) {
      play.forbid({ rule: "R14", text: say("refusals.allTreated", { name: nameOf(patient) }) });
    }
    pay(play, patient, { type: "treated" });
    const check = treat(play, "firstAid", patient, namedDifficulty("normal"), values);
    if (succeeded(check)) changeHealth(play, patient, { type: "firstAid" });
  },
};

/** R15 */
export const assistedHealing: RyfAction = {
  ...described("assistedHealing", "healing"),
  fields: (situation) => [
    patientField(situation, ({ id, state }) => state.wounds.length > 0 && id !== situation.actor.id),
    { id: "equipped", type: "flag", label: say("fields.quietPlace"), default: true },
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: Care) {
    requireConscious(play);
    if (values.patient === play.actor.id) play.forbid({ rule: "R15", text: say("refusals.notOnOneself") });
    const patient = patientOf(play, "R15", values);
    if (!values.equipped) play.forbid({ rule: "R15", text: say("refusals.noQuietPlace") });
    forbidInFight(play, "R15", play.actor, patient);
    if (patient.state.assistedToday) {
      play.forbid({ rule: "R15", text: say("refusals.assistedToday", { name: nameOf(patient) }) });
    }
    pay(play, patient, { type: "assisted" });
    const check = treat(play, "assistedHealing", patient, difficultyOfCare(play, patient), values);
    if (!succeeded(check)) return;
    const points = effectDice(play, check, 1, { name: "healing", title: say("steps.recovery") });
    changeHealth(play, patient, { type: "heal", points });
  },
};

function patientField({ known, actor }: RyfSituation, likely: (figure: RyfFigure) => boolean): ChoiceField {
  const usual = known.find((figure) => figure.npc === actor.npc && !isDead(figure) && likely(figure)) ?? actor;
  return { ...choiceField("patient", say("fields.patient"), figureOptions(known)), default: usual.id };
}

function patientOf(play: RyfPlay, rule: string, values: Care): RyfFigure {
  const patient = play.figure(values.patient);
  const name = nameOf(patient);
  if (isDead(patient)) play.refuse({ rule: "R11", text: say("refusals.dead", { name }) });
  if (damageOf(patient) === 0) play.refuse({ rule, text: say("refusals.unhurt", { name }) });
  return patient;
}

function forbidInFight(play: RyfPlay, rule: string, ...figures: RyfFigure[]): void {
  if (figures.some(({ id }) => participantOf(play.stage, id))) play.forbid({ rule, text: say("refusals.inFight") });
}

function difficultyOfCare({ settings }: RyfPlay, patient: RyfFigure): Difficulty {
  const health = healthOf(patient, settings);
  if (health === "unconscious") return namedDifficulty("veryHard");
  return namedDifficulty(health === "badlyWounded" ? "hard" : "normal");
}

function treat(play: RyfPlay, care: string, patient: RyfFigure, difficulty: Difficulty, values: Care): Step {
  const title = say(`steps.${care}`, { patient: nameOf(patient) });
  play.title(titleWithReason(play.actor, title, values.reason));
  const check = attempt(
    play,
    { name: "check", title },
    standardSkill(play.actor.sheet, "medicine"),
    difficulty,
    values,
  );
  sayHiddenOutcome(play, check);
  return check;
}
