import { type Field, seldom } from "../../fields/field";
import { choiceField, difficultyFields, REASON_FIELD, titleWithReason } from "../../game/inputs";
import { succeeded } from "../../game/steps";
import { nameOf } from "../../phrase";
import { cannotAct, isGone } from "../condition";
import { asStandardAction, inFight } from "../effort";
import type { Reading } from "../reading";
import { fixedDifficulty } from "../rolls";
import { traitOf, traitsOf } from "../scores";
import type { NosoloAction, NosoloPlay, NosoloSituation } from "../types";
import { say } from "../words";
import { attempt, scoreField, scoreFields, type AttemptValues } from "./attempt";
import { bonusFields, described, flagField, takeBonuses, type BonusValues } from "./parts";

type CheckValues = AttemptValues & BonusValues & { reaction?: boolean; reason: string };

/** D1 to D6, F1 and F2. Without a difficulty it gives a total for the GM to read. */
export function check(reading: Reading): NosoloAction {
  const taken = Object.entries(reading.taken).map(([id, value]) => ({
    value: id,
    label: say(`take.${id}`, { value }),
  }));
  return {
    ...described("check", "checks"),
    leads: (situation) => !inFight(situation),
    fields: (situation) => [
      ...scoreFields(situation.actor),
      ...difficultyFields(situation, reading.ladder, null),
      seldom(choiceField("take", say("fields.take"), [{ value: "roll", label: say("take.roll") }, ...taken])),
      ...reactionFields(situation),
      ...bonusFields(situation),
      REASON_FIELD,
    ],
    run(play, values: CheckValues) {
      play.title(titleWithReason(play.actor, traitOf(play.actor.sheet, values.score).label, values.reason));
      if (values.take !== "roll" && inFight(play))
        play.forbid({ rule: reading.cites.take, text: say("refusals.take") });
      actOrReact(reading, play, values, () => attempt(reading, play, values, takeBonuses(play, values)));
    },
  };
}

/** D21. It takes no action, and even the unconscious make one. */
export function save(reading: Reading): NosoloAction {
  return {
    ...described("save", "checks"),
    fields: (situation) => [
      scoreField(
        "score",
        traitsOf(situation.actor.sheet).filter(({ type }) => type === "save"),
      ),
      ...difficultyFields(situation, reading.ladder, null),
      ...bonusFields(situation),
      REASON_FIELD,
    ],
    run(play, values: CheckValues) {
      play.title(titleWithReason(play.actor, traitOf(play.actor.sheet, values.score).label, values.reason));
      if (isGone(reading, play.actor)) play.forbid(cannotAct(reading, play.actor));
      attempt(reading, play, values, takeBonuses(play, values));
    },
  };
}

/** D34 */
export function reputation(reading: Reading): NosoloAction {
  return {
    ...described("reputation", "gm", "gmOnFigure"),
    fields: () => [REASON_FIELD],
    run(play, { reason }: { reason: string }) {
      const { actor } = play;
      const title = say("sheet.reputation");
      play.title(titleWithReason(actor, title, reason));
      const step = play.roll({
        ...{ name: "reputation", title, figure: actor, formula: reading.die },
        modifiers: [{ label: title, value: actor.sheet.reputation, source: "sheet" }],
        difficulty: fixedDifficulty(reading.reputationDifficulty),
      });
      play.say(say(succeeded(step) ? "lines.renowned" : "lines.unknown", { name: nameOf(actor) }));
    },
  };
}

export function reactionFields(situation: NosoloSituation): Field[] {
  return inFight(situation) ? [flagField("reaction")] : [];
}

/** D10: a skill is a standard action, unless the GM agrees that it only answers something else. */
export function actOrReact(reading: Reading, play: NosoloPlay, values: { reaction?: boolean }, act: () => void): void {
  if (!values.reaction) return asStandardAction(reading, play, act);
  play.forbid(cannotAct(reading, play.actor));
  play.needApproval();
  act();
}
