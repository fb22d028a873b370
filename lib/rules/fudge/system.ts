import type { RuleSystem } from "../contract";
import { gameOf } from "../nosolo/game";
import { plainRules } from "../plain";
import { LADDER, nameOnLadder } from "./ladder";
import { reading } from "./reading";
import { SETTINGS } from "./settings";

/** Fudge. Its checks (F1) and opposed checks (F3) are the plain rules, told in words. */
export const fudge: RuleSystem = {
  ...plainRules,
  id: "fudge",
  version: 1,
  settings: SETTINGS,
  difficulties: LADDER,
  dice: [{ id: "fourDF", formula: "4dF" }],
  nameTotal: nameOnLadder,
  rerollsTies: true,
  game: gameOf(reading),
};
