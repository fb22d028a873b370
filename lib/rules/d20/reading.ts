import type { Reading } from "../nosolo/reading";
import { rollDamage } from "./damage";
import { HEALTH_RULES } from "./health-rules";
import { RECOVERY_ACTIONS } from "./recovery";
import { scale } from "./scale";
import { SHEET } from "./sheet";

export const reading: Reading = {
  ...scale,
  sheet: SHEET,
  health: HEALTH_RULES,
  actions: RECOVERY_ACTIONS,
  damage: rollDamage,
};
