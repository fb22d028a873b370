import { z } from "zod";
import { parseFormula } from "@/lib/dice/parse";
import { readFormula } from "@/lib/dice/reading";
import { rollWithFaces } from "@/lib/dice/roll";
import { besideField } from "@/lib/refusal";
import type { Odds } from "@/lib/rules/contract";
import { oddsOf } from "@/lib/rules/odds";
import { ruleSystem, SYSTEM_IDS, systemForFormula } from "@/lib/rules/registry";
import { type Judgement, judgeRoll, prepareFormula } from "@/lib/rules/resolve";
import { wholeNumber } from "@/lib/server/input";
import type { Translate } from "@/lib/translate";

export const explainInput = z.object({
  formula: z.string(),
  system: z.enum(SYSTEM_IDS).optional(),
  difficulty: wholeNumber.nullish(),
  faces: z.array(z.int()).max(2000).optional(),
});

export interface Explanation {
  reading: string;
  odds?: Odds;
  /** For a formula that repeats, that of the first, with them all under `repeats`. */
  result?: Judgement & { repeats?: Judgement[] };
  repeats?: Judgement[];
}

/** Under the system's default settings. It draws nothing: a result needs its faces given. */
export function explainFormula(input: z.output<typeof explainInput>, t: Translate): Explanation {
  const parsed = besideField("formula", () => parseFormula(input.formula));
  const { id, version } = ruleSystem(input.system ?? systemForFormula(parsed));
  const rules = { system: id, version, settings: {} };
  const formula = besideField("formula", () => prepareFormula(rules, parsed, { plainDice: false }));
  const { faces, difficulty = null } = input;

  const rolled = faces && besideField("faces", () => rollWithFaces(formula, faces));
  const results = rolled ? judgeRoll(rules, formula, rolled, { difficulty, modifier: 0 }) : [];
  const odds = difficulty === null ? null : oddsOf(rules, formula, { difficulty, modifier: 0 });
  const repeats = results.length > 1 ? { repeats: results } : {};
  return {
    reading: readFormula(formula, t),
    ...(odds && { odds }),
    ...(results[0] && { result: { ...results[0], ...repeats }, ...repeats }),
  };
}
