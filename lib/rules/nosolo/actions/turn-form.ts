import { type Field, seldom } from "../../fields/field";
import { participantOf } from "../../fight/state";
import { END_TURN_FIELD } from "../../fight/turns";
import { choiceField, difficultyFields, figureOptions, REASON_FIELD } from "../../game/inputs";
import type { Deed } from "../deeds";
import type { Reading } from "../reading";
import { FEET, FURTHER_ATTACKS, type FurtherAttack } from "../sheet";
import type { NosoloSituation } from "../types";
import { weaponsOf } from "../weapons";
import { optionsOf, say, sayFeet } from "../words";
import { scoreFields, type AttemptValues } from "./attempt";
import { bonusFields, flagField, nobody, shownWhen, type BonusValues } from "./parts";
import { targetFields, targetsOf, type TargetValues } from "./targeting";

const MAX_FEET = 2000;

export const ATTACKS: readonly Deed[] = ["attack", "fullAttack", "charge"];

const ACTIONS = [...ATTACKS, "skill", "power", "move", "run", "withdraw", "task", "none"];
const MOVES = ["none", "move", "step", "pickUp", "rummage", "standUp"];

/** The target of a further attack is `NOBODY` where it is the first one's. */
export type TurnValues = TargetValues &
  AttemptValues &
  BonusValues &
  Partial<Record<`${FurtherAttack}Target`, string>> & {
    action: Deed | "none";
    actionFeet: number | null;
    defensive: boolean;
    flanking: "tracker" | "yes" | "no";
    move: Deed | "none";
    moveFeet: number | null;
    toward: string;
    order: "before" | "after";
    endTurn: boolean;
    reason: string;
  };

export function turnFields(reading: Reading, situation: NosoloSituation): Field[] {
  const { actor, stage } = situation;
  const targets = targetsOf(reading, situation);
  const nearby = figureOptions(targets.filter(({ id }) => participantOf(stage, id)));
  const mostAttacks = Math.max(...weaponsOf(reading, actor.sheet).map(({ scores }) => scores.length));
  const furtherTargets = FURTHER_ATTACKS.slice(0, mostAttacks - 1).map((place) =>
    choiceField(`${place}Target`, say(`fields.${place}Target`), [nobody("sameTarget"), ...figureOptions(targets)]),
  );
  const feet = (id: string): Field => ({
    ...{ id, type: "number", label: say("fields.feet"), default: null, min: 0, max: MAX_FEET },
    units: FEET,
    seldom: true,
    hint: say("fields.feetHint", { speed: sayFeet(actor.sheet.speed) }),
  });

  return [
    choiceField("action", say("fields.action"), optionsOf("turnActions", ACTIONS)),
    ...shownWhen("action", ATTACKS, targetFields(reading, situation)),
    ...shownWhen("action", ["fullAttack"], furtherTargets),
    ...shownWhen("action", ["charge", "move", "run", "withdraw"], [feet("actionFeet")]),
    ...shownWhen("action", ATTACKS, [
      flagField("defensive"),
      choiceField("flanking", say("modifiers.flanking"), optionsOf("flanking", ["tracker", "yes", "no"])),
    ]).map(seldom),
    ...shownWhen("action", ["skill"], [...scoreFields(actor), ...difficultyFields(situation, reading.ladder, null)]),
    ...shownWhen("action", [...ATTACKS, "skill"], bonusFields(situation)),
    choiceField("move", say("fields.move"), optionsOf("turnMoves", MOVES)),
    ...shownWhen("move", ["move"], [feet("moveFeet")]),
    ...shownWhen(
      "move",
      ["move", "step"],
      [choiceField("toward", say("fields.toward"), [nobody("nobodyElse"), ...nearby])],
    ),
    ...shownWhen("move", MOVES.slice(1), [
      choiceField("order", say("fields.order"), optionsOf("order", ["before", "after"])),
    ]),
    END_TURN_FIELD,
    seldom(REASON_FIELD),
  ];
}
