import type { Expression, Operator, Term } from "./formula";

const PRECEDENCE: Record<Operator, number> = { "+": 1, "-": 1, "*": 2, "/": 2 };
const TIGHTEST = 3;

export interface InfixStyle {
  symbols: Record<Operator, string>;
  /** Called once for each term, in the order in which they are drawn. */
  term(term: Term): string;
}

/** Writes an expression with its labels, and only the brackets that it needs. */
export function writeInfix(expression: Expression, style: InfixStyle): string {
  const text = writeUnlabelled(expression, style);
  if (expression.label === undefined) return text;
  const isCompound = expression.type === "operation" || expression.type === "negation";
  return `${bracketedIf(isCompound, text)} [${expression.label}]`;
}

function writeUnlabelled(expression: Expression, style: InfixStyle): string {
  switch (expression.type) {
    case "constant":
      return String(expression.value);
    case "negation": {
      const minus = style.symbols["-"];
      const operand = writeInfix(expression.operand, style);
      return minus + bracketedIf(precedenceOf(expression.operand) < TIGHTEST || operand.startsWith(minus), operand);
    }
    case "operation": {
      const { operator, left, right } = expression;
      return [
        bracketedIf(precedenceOf(left) < PRECEDENCE[operator], writeInfix(left, style)),
        style.symbols[operator],
        bracketedIf(precedenceOf(right) <= PRECEDENCE[operator], writeInfix(right, style)),
      ].join(" ");
    }
    default:
      return style.term(expression);
  }
}

/** A labelled operation comes already in brackets. */
function precedenceOf(expression: Expression): number {
  return expression.type === "operation" && expression.label === undefined ? PRECEDENCE[expression.operator] : TIGHTEST;
}

function bracketedIf(needed: boolean, text: string): string {
  return needed ? `(${text})` : text;
}
