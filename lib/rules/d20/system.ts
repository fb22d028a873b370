import type { RuleSystem } from "../contract";
import { gameOf } from "../nosolo/game";
import { plainRules } from "../plain";
import { reading } from "./reading";
import { DIFFICULTIES, scale } from "./scale";
import { SETTINGS } from "./settings";

/** NOSOLOd20. Its checks (D1) and opposed checks (D7) are the plain rules; attacks and saves have naturals. */
export const d20: RuleSystem = {
  ...plainRules,
  id: "d20",
  version: 1,
  settings: SETTINGS,
  difficulties: DIFFICULTIES,
  dice: [
    { id: "d20", formula: "1d20" },
    { id: "d4", formula: "1d4" },
    { id: "d6", formula: "1d6" },
    { id: "d8", formula: "1d8" },
    { id: "d10", formula: "1d10" },
    { id: "d12", formula: "1d12" },
    { id: "d100", formula: "1d100" },
  ],
  judge(attempt, difficulty, settings) {
    const natural = scale.natural(attempt.purpose, attempt.roll.total, settings);
    return natural ? { outcome: natural, levels: 0 } : plainRules.judge(attempt, difficulty, settings);
  },
  rerollsTies: true,
  game: gameOf(reading),
};
