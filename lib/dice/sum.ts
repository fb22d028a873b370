import { digits } from "@/lib/text";
import type { Formula } from "./formula";
import { writeInfix } from "./infix";
import type { RolledRepeat } from "./result";

const SYMBOLS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** The arithmetic behind a total, with each term replaced by its value: "(4 + 3) × 2". */
export function sumInWords({ expression }: Formula, repeat: RolledRepeat): string {
  const values = repeat.terms.map((term) => term.value);
  const sum = writeInfix(expression, { symbols: SYMBOLS, term: () => digits(values.shift() ?? 0) });
  return sum.replaceAll(" + −", " − ");
}
