import type { RuleSystem } from "../contract";
import { freeformGame } from "../freeform/game";
import { plainRules } from "../plain";
import { LADDER, nameOnLadder } from "./ladder";

/** Fudge. Its checks (F1) and opposed checks (F3) are the plain rules, told in words. */
export const fudge: RuleSystem = {
  ...plainRules,
  id: "fudge",
  version: 1,
  difficulties: LADDER,
  dice: [{ id: "fourDF", formula: "4dF" }],
  nameTotal: nameOnLadder,
  game: freeformGame,
};
