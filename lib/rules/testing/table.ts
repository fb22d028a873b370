import { parseFormula } from "@/lib/dice/parse";
import { rollWithFaces } from "@/lib/dice/roll";
import type { Settings } from "../contract";
import { oddsOf } from "../odds";
import { ruleSystem, type SystemId } from "../registry";
import { judgeRoll, opposeRolls, prepareFormula, type Rules } from "../resolve";

export type Side = [text: string, faces: number[], modifier?: number];

/** A table that plays one system, taking notation and known faces. */
export function tableOf(system: SystemId, settings: Settings = {}) {
  const rules: Rules = { system, version: ruleSystem(system).version, settings };
  const prepare = (text: string, plainDice = false) => prepareFormula(rules, parseFormula(text), { plainDice });
  const side = ([text, faces, modifier = 0]: Side) => {
    const formula = prepare(text);
    return { formula, rolled: rollWithFaces(formula, faces), modifier };
  };

  return {
    rules,
    prepare,
    judge(text: string, faces: number[], difficulty: number | null = null, modifier = 0) {
      const { formula, rolled } = side([text, faces]);
      return judgeRoll(rules, formula, rolled, { difficulty, modifier })[0]!;
    },
    oppose: (...sides: Side[]) => opposeRolls(rules, sides.map(side)),
    odds: (text: string, difficulty: number, modifier = 0) => oddsOf(rules, prepare(text), { difficulty, modifier }),
  };
}
