import type { Expression, Formula } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import { Refusal } from "@/lib/refusal";

/** The ledger's formula, with the labels and the comment that it was typed with. */
export function withLabels(formula: Formula, typed: string | undefined): Formula {
  try {
    const { expression, comment } = parseFormula(typed ?? "");
    return { ...formula, expression: labelled(formula.expression, expression), ...(comment && { comment }) };
  } catch (error) {
    if (error instanceof Refusal) return formula;
    throw error;
  }
}

function labelled(bare: Expression, typed: Expression): Expression {
  const node = typed.label === undefined ? bare : { ...bare, label: typed.label };
  if (node.type === "negation" && typed.type === "negation")
    return { ...node, operand: labelled(node.operand, typed.operand) };
  if (node.type === "operation" && typed.type === "operation")
    return { ...node, left: labelled(node.left, typed.left), right: labelled(node.right, typed.right) };
  return node.type === typed.type ? node : bare;
}
