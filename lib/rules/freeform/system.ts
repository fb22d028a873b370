import type { RuleSystem } from "../contract";
import { freeformGame } from "./game";
import { plainRules } from "../plain";

/** For any game that has no rules of its own here. */
export const freeform: RuleSystem = {
  ...plainRules,
  id: "freeform",
  version: 1,
  difficulties: [],
  dice: [
    { id: "d20", formula: "1d20" },
    { id: "d4", formula: "1d4" },
    { id: "d6", formula: "1d6" },
    { id: "twoD6", formula: "2d6" },
    { id: "d8", formula: "1d8" },
    { id: "d10", formula: "1d10" },
    { id: "d12", formula: "1d12" },
    { id: "d100", formula: "1d100" },
  ],
  game: freeformGame,
};
