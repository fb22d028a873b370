import { termsOf } from "@/lib/dice/formula";
import type { Game } from "../game/contract";
import { attack } from "./actions/attack";
import { check, reputation, save } from "./actions/checks";
import { engage, hazard, setMooks } from "./actions/gm";
import { opposed } from "./actions/opposed";
import { awardPoints, spendPoints, storyChange, useFeat } from "./actions/points";
import { orders } from "./actions/orders";
import { refuseRescue, rescue } from "./actions/rescue";
import { turn } from "./actions/turn";
import { cannotAct, statusOf } from "./condition";
import { fightRulesOf } from "./fight";
import { lacksPoints, pointOffer } from "./points";
import { present } from "./present";
import type { Reading } from "./reading";
import { naturalNote } from "./rolls";
import { checkOf, findTrait, traitsOf } from "./scores";
import { sectionsOf, warningsOf, type Sheet } from "./sheet";
import { applyChange, initialState, type SharedChange, type State } from "./state";

export function gameOf(reading: Reading): Game<Sheet, State> {
  return {
    sheet: {
      sections: sectionsOf(reading.sheet),
      warnings: (sheet) => warningsOf(reading, sheet),
      present: (figure) => present(reading, figure),
      readyMade: reading.sheet.readyMade,
    },
    initialState: initialState(reading.health),
    apply: (figure, change: SharedChange) => applyChange(reading.health, figure, change),
    status: (figure) => statusOf(reading, figure),
    actions: [
      ...[turn(reading), attack(reading), orders],
      ...[check(reading), save(reading), opposed(reading)],
      ...[storyChange, useFeat(reading), spendPoints, rescue(reading), refuseRescue],
      ...reading.actions,
      ...[awardPoints, hazard(reading), reputation(reading), engage, setMooks],
    ],
    fight: fightRulesOf(reading),
    scores: (sheet) => traitsOf(sheet).map(({ id, label }) => ({ id, label })),
    check(figure, score) {
      const trait = findTrait(figure.sheet, score);
      return trait ? checkOf(reading, figure, trait) : null;
    },
    offerAfterRoll(figure, formula, score, settings) {
      const dice = termsOf(formula.expression);
      if (dice.length === 0 || formula.repeat > 1) return undefined;
      // Standing orders go by the kind of roll, and a typed formula without the game's own die is taken for damage.
      const [own] = termsOf(reading.die.expression);
      const isCheck = dice.some((term) => term.type === "dice" && own?.type === "dice" && term.sides === own.sides);
      const isSave = score !== null && findTrait(figure.sheet, score)?.type === "save";
      const kind = isSave ? "save" : isCheck ? "check" : "damage";
      return pointOffer(reading, figure, kind, settings);
    },
    remark(purpose, dice, settings) {
      const natural = reading.natural(purpose, dice, settings);
      return natural && naturalNote(natural, dice);
    },
    cannotAct: (figure) => cannotAct(reading, figure),
    cannotPay: (figure, cost: SharedChange) => (cost.type === "points" ? lacksPoints(figure, -cost.by, "D29") : null),
  };
}
