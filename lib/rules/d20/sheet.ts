import { choiceField } from "../game/inputs";
import type { SheetParts } from "../nosolo/reading";
import type { Attack, Sheet } from "../nosolo/sheet";
import { words } from "../phrase";
import { sayDamageCode } from "./damage";
import { hitPointsMeter } from "./health";
import { READY_MADE } from "./ready-made";
import { scale } from "./scale";
import type { D20Figure } from "./types";
import { optionsOf, say } from "./words";

export type D20Attack = Attack & { damage: string; addStrength: boolean };

export type D20Sheet = Sheet & {
  classAndLevel: string;
  /** When unhurt. */
  hitPoints: number;
  skillsAs: "ranks" | "totals";
};

export const SHEET: SheetParts = {
  ability: { default: 10, min: 1, max: 60 },
  score: { default: 0, min: -50, max: 100 },
  defence: { default: 10, min: -50, max: 100 },
  usualAbility: { min: 3, max: 18 },
  healthFields: [
    { id: "classAndLevel", type: "text", label: say("sheet.classAndLevel"), default: "", maxLength: 80 },
    { id: "hitPoints", type: "number", label: say("hitPoints"), default: 10, min: 1, max: 1000 },
  ],
  skillFields: [choiceField("skillsAs", say("sheet.skillsAs"), optionsOf("sheet", ["ranks", "totals"]))],
  damageFields: [
    { id: "damage", type: "formula", label: say("sheet.damage"), default: "1d6", required: true },
    {
      ...{ id: "addStrength", type: "flag", label: say("sheet.addStrength"), default: false },
      hint: say("sheet.addStrengthHint"),
      shownWhen: { field: "reach", is: ["melee"] },
    },
  ],
  skillsHint: say("sheet.skillsHint"),
  abilityDetail: (score) => scale.sayScore(scale.abilityModifier(score)),
  presentHealth(figure: D20Figure) {
    const { classAndLevel } = figure.sheet;
    const career = { type: "value", label: say("sheet.classAndLevel"), value: words(classAndLevel) } as const;
    return [...(classAndLevel === "" ? [] : [career]), hitPointsMeter(figure)];
  },
  presentDamage: sayDamageCode,
  readyMade: READY_MADE,
};
