// D7 and F3.
import { REASON_FIELD, titleWithReason } from "../../game/inputs";
import type { Modifier } from "../../game/result";
import { sumOfModifiers } from "../../game/steps";
import { labelled, nameOf } from "../../phrase";
import { cannotAct } from "../condition";
import { chanceToWin } from "../odds";
import type { Reading } from "../reading";
import { MAX_THROWS, offerPoint, throwDice, type Test } from "../rolls";
import { checkOf, traitOf, traitsOf } from "../scores";
import type { Fighter, NosoloAction, NosoloPlay, NosoloSituation } from "../types";
import { say } from "../words";
import { reputationBonus, scoreField, scoreFields, type ScoreValues } from "./attempt";
import { actOrReact, reactionFields } from "./checks";
import { bonusFields, described, figureField, takeBonuses, type BonusValues } from "./parts";

/** No score has this id. */
const SAME = "same";

type OpposedValues = ScoreValues &
  BonusValues & { opponent: string; against: string; reaction?: boolean; reason: string };

type Side = Test & { modifiers: Modifier[] };

export function opposed(reading: Reading): NosoloAction {
  return {
    ...described("opposed", "checks"),
    rule: "D7",
    offered: (situation) => opponentsOf(situation).length > 0,
    fields(situation) {
      // From the actor's sheet, because the opponent's specialities may be a secret.
      const against = scoreField("against", traitsOf(situation.actor.sheet));
      return [
        ...scoreFields(situation.actor),
        figureField("opponent", opponentsOf(situation)),
        { ...against, default: SAME, options: [{ value: SAME, label: say("sameScore") }, ...against.options] },
        ...reactionFields(situation),
        ...bonusFields(situation),
        REASON_FIELD,
      ];
    },
    run(play, values: OpposedValues) {
      const { actor } = play;
      const opponent = play.figure(values.opponent);
      const score = traitOf(actor.sheet, values.score).label;
      play.title(titleWithReason(actor, say("opposing", { score, opponent: nameOf(opponent) }), values.reason));
      // The player has chosen what the other side rolls.
      play.needApproval();
      actOrReact(reading, play, values, () => {
        play.forbid(cannotAct(reading, opponent));
        const bonuses = [...reputationBonus(play, values), ...takeBonuses(play, values)];
        const own = sideOf(reading, "check", actor, values.score, bonuses);
        const other = sideOf(reading, "opposition", opponent, values.against === SAME ? values.score : values.against);
        contest(reading, play, [withOdds(reading, play, own, other), other]);
      });
    },
  };
}

function opponentsOf({ known, actor }: NosoloSituation): Fighter[] {
  return known.filter(({ id }) => id !== actor.id);
}

function sideOf(reading: Reading, name: string, figure: Fighter, score: string, bonuses: Modifier[] = []): Side {
  const { title, modifiers, notes } = checkOf(reading, figure, traitOf(figure.sheet, score));
  const named = labelled(nameOf(figure), title);
  return { kind: "check", name, figure, title: named, notes, modifiers: [...modifiers, ...bonuses] };
}

/** Odds tell the other side's score, so only a GM previews them, and only where the card would show both sides. */
function withOdds(reading: Reading, { gm }: NosoloPlay, own: Side, other: Side): Side {
  if (!gm || (other.figure.npc && !own.figure.npc)) return own;
  const chance = chanceToWin(reading, sumOfModifiers(own.modifiers) - sumOfModifiers(other.modifiers));
  return { ...own, notes: [...(own.notes ?? []), say("notes.chanceToWin", { chance })] };
}

function contest(reading: Reading, play: NosoloPlay, sides: Side[]): void {
  for (let throws = 0; throws < MAX_THROWS; throws++) {
    const steps = sides.map((side) => throwDice(reading, play, side));
    for (const step of steps) offerPoint(reading, play, step, "check");
    const { outcomes } = play.oppose(steps);
    const winner = sides[outcomes.indexOf("success")];
    if (winner) {
      for (const step of steps) {
        const outcome = step.figure === winner.figure.id ? "success" : "failure";
        play.overrule(step, outcome, say(`notes.opposed.${outcome}`));
      }
      return play.say(say("lines.wins", { name: nameOf(winner.figure) }));
    }
    play.say(say("lines.tie"));
  }
}
