import type { Expression, Formula, Term } from "../formula";
import { certainly, combine, type Distribution } from "./distribution";
import { mayReachDrawLimit } from "./draw-limit";
import { Effort, TooMuchWork } from "./effort";
import { termValues } from "./terms";

/** Takes some of a term's values out of the count, for a rule that looks at dice as well as at the total. */
export type Restriction = (term: Term, values: Distribution) => Distribution;

/** The chance of each total of one repeat, or null where it cannot be had both exactly and quickly. */
export function totalsOf(formula: Formula, restrict: Restriction = (_, values) => values): Distribution | null {
  if (mayReachDrawLimit(formula)) return null;
  const effort = new Effort();

  function valuesOf(node: Expression): Distribution {
    switch (node.type) {
      case "constant":
        return certainly(node.value);
      case "negation":
        return negated(valuesOf(node.operand), effort);
      case "operation": {
        const [left, right] = [valuesOf(node.left), valuesOf(node.right)];
        if (node.operator === "-") return combine("+", left, negated(right, effort), effort);
        return combine(node.operator, left, right, effort);
      }
      default:
        return restrict(node, termValues(node, effort));
    }
  }

  try {
    return valuesOf(formula.expression);
  } catch (error) {
    if (error instanceof TooMuchWork) return null;
    throw error;
  }
}

function negated(values: Distribution, effort: Effort): Distribution {
  return combine("-", certainly(0), values, effort);
}
