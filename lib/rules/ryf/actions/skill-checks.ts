import {
  choiceField,
  difficultyFields,
  sayHiddenOutcome,
  titleWithReason,
  typedDifficulty,
  type DifficultyValues,
} from "../../game/inputs";
import { DIFFICULTIES, LADDER } from "../difficulties";
import { findSkill, scoresOf, talentOf, type Skill } from "../skills";
import type { RyfAction, RyfPlay } from "../types";
import { say } from "../words";
import { attempt, ATTEMPT_FIELDS, described, requireConscious, type AttemptValues } from "./attempt";

type CheckValues = AttemptValues & DifficultyValues;

/** R1 and R2. Without a difficulty it gives a total for the GM to read. */
export const skillCheck: RyfAction = {
  ...described("check", "checks"),
  fields: (situation) => [
    choiceField(
      "skill",
      say("fields.skill"),
      scoresOf(situation.actor.sheet).map(({ id, label }) => ({ value: id, label })),
    ),
    ...difficultyFields(situation, LADDER, null),
    ...ATTEMPT_FIELDS,
  ],
  run(play, values: CheckValues & { skill: string }) {
    const skill = findSkill(play.actor.sheet, values.skill);
    requireConscious(play);
    if (skill) rollCheck(play, skill, values);
  },
};

/** R17. Whether the talent reaches that far is the GM's to judge, with the difficulty. */
export const psionics: RyfAction = {
  ...described("psionics", "checks"),
  rule: "R17",
  offered: ({ actor }) => actor.sheet.talent !== "",
  fields: (situation) => [...difficultyFields(situation, LADDER, DIFFICULTIES.normal), ...ATTEMPT_FIELDS],
  run(play, values: CheckValues) {
    rollCheck(play, talentOf(play.actor.sheet), values);
  },
};

function rollCheck(play: RyfPlay, skill: Skill, values: CheckValues): void {
  play.title(titleWithReason(play.actor, skill.label, values.reason));
  const difficulty = typedDifficulty(play, LADDER, values);
  sayHiddenOutcome(play, attempt(play, { name: "check", title: skill.label }, skill, difficulty, values));
}
