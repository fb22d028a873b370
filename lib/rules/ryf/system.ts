import type { RuleSystem } from "../contract";
import { judge, oppose } from "./checks";
import { DIFFICULTIES } from "./difficulties";
import { withExplosions } from "./explosions";
import { game } from "./game";
import { odds } from "./odds";
import { SETTINGS, sixesExplode } from "./settings";

/** Rápido y Fácil 3.0. */
export const ryf: RuleSystem = {
  id: "ryf",
  version: 1,
  rerollsTies: false,
  settings: SETTINGS,
  difficulties: Object.entries(DIFFICULTIES).map(([id, value]) => ({ id, value })),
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
  game,
};
