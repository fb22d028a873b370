import type { RuleSystem } from "../contract";
import { freeformGame } from "../freeform/game";
import { plainRules } from "../plain";

/** NOSOLOd20. Its checks (D1) and opposed checks (D7) are the plain rules. */
export const d20: RuleSystem = {
  ...plainRules,
  id: "d20",
  version: 1,
  difficulties: [
    { id: "easy", value: 5 },
    { id: "average", value: 10 },
    { id: "tough", value: 15 },
    { id: "challenging", value: 20 },
    { id: "formidable", value: 25 },
    { id: "heroic", value: 30 },
  ],
  dice: [
    { id: "d20", formula: "1d20" },
    { id: "d4", formula: "1d4" },
    { id: "d6", formula: "1d6" },
    { id: "d8", formula: "1d8" },
    { id: "d10", formula: "1d10" },
    { id: "d12", formula: "1d12" },
    { id: "d100", formula: "1d100" },
  ],
  game: freeformGame,
};
