import type { RuleSystem } from "../contract";
import { freeformGame } from "../freeform/game";
import { judge, oppose } from "./checks";
import { withExplosions } from "./explosions";
import { odds } from "./odds";
import { SETTINGS, sixesExplode } from "./settings";

/** Rápido y Fácil 3.0. */
export const ryf: RuleSystem = {
  id: "ryf",
  version: 1,
  settings: SETTINGS,
  difficulties: [
    { id: "easy", value: 10 },
    { id: "normal", value: 15 },
    { id: "hard", value: 20 },
    { id: "veryHard", value: 25 },
  ],
  dice: [
    { id: "normal", formula: "1o3d10" },
    { id: "advantage", formula: "1o3d10 high" },
    { id: "disadvantage", formula: "1o3d10 low" },
    { id: "d6", formula: "1d6" },
  ],
  offersPlainDice: sixesExplode,
  nameTotal: () => null,
  prepare: withExplosions,
  judge,
  oppose,
  odds,
  game: freeformGame,
};
