import type { Operator } from "./formula";

/** Adding zero turns the -0 of `0 * -1`, which JSON cannot hold, into 0. */
export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right + 0;
    case "/":
      return Math.floor(left / right) + 0;
  }
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
