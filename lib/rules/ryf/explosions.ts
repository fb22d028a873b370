import { rewrite, type Expression, type Formula } from "@/lib/dice/formula";
import type { RollOptions, Settings } from "../contract";
import { sixesExplode, tensExplode } from "./settings";

/** R4 and R7. An explosion that the roller typed is left as it is. */
export function withExplosions(formula: Formula, settings: Settings, { plainDice }: RollOptions): Formula {
  function change(node: Expression): Expression {
    if (node.type === "trio") return { ...node, explodes: tensExplode(settings) };
    if (node.type !== "dice" || node.sides !== 6 || plainDice || !sixesExplode(settings)) return node;
    return { ...node, explode: node.explode ?? "add" };
  }
  return { ...formula, expression: rewrite(formula.expression, change) };
}
