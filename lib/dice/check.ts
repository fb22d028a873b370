import { invalid } from "@/lib/refusal";
import { calculate } from "./arithmetic";
import { callsForReroll, faceCount, facesOf, highestFace, lowestFace } from "./die";
import { fewestDraws } from "./draws";
import { termsOf, type Dice, type Expression, type Formula, type Operation } from "./formula";
import { MAX_BRACKET_DEPTH, MAX_DICE_IN_TERM, MAX_DRAWS, MAX_MAGNITUDE, MAX_REPEATS, MAX_SIDES } from "./limits";
import { keptCount } from "./selection";
import { TRIO_DICE, TRIO_SIDES } from "./trio";

interface Range {
  min: number;
  max: number;
}

/** Refuses a formula that is past a limit, or that some faces would leave without a total. */
export function checkFormula(formula: Formula): void {
  if (formula.repeat < 1 || formula.repeat > MAX_REPEATS) invalid("formulaRepeats", undefined, { limit: MAX_REPEATS });
  for (const term of termsOf(formula.expression)) if (term.type === "dice") checkDice(term);
  if (fewestDraws(formula) > MAX_DRAWS) invalid("formulaTooManyDraws", undefined, { limit: MAX_DRAWS });
  checkedRange(formula.expression);
}

/** Works on notation, because brackets leave no trace in the tree. */
export function checkBrackets(notation: string): void {
  let depth = 0;
  for (const character of notation.replace(/\[[^\]]*\]|#.*/g, "")) {
    if (character === "(") depth += 1;
    if (character === ")") depth -= 1;
    if (depth > MAX_BRACKET_DEPTH) invalid("formulaTooDeep", undefined, { limit: MAX_BRACKET_DEPTH });
  }
}

function checkDice(dice: Dice): void {
  const { count, sides, reroll, pool, selections } = dice;
  if (count < 1) invalid("formulaNoDice");
  if (count > MAX_DICE_IN_TERM) invalid("formulaTooManyDice", undefined, { limit: MAX_DICE_IN_TERM });
  if (faceCount(sides) < 1 || faceCount(sides) > MAX_SIDES) invalid("formulaSides", undefined, { limit: MAX_SIDES });
  checkMagnitude(reroll?.value ?? 0, pool?.value ?? 0, ...selections.map((selection) => selection.count));
  if (keptCount(count, selections) === 0) invalid("formulaKeepsNothing");

  const finalFaces = facesOf(sides).filter((face) => reroll?.once || !callsForReroll(face, dice));
  if (finalFaces.length === 0) invalid("formulaEndlessReroll");
  if (dice.explode && finalFaces.every((face) => face === highestFace(sides))) invalid("formulaEndlessExplosion");
}

function checkMagnitude(...numbers: number[]): void {
  if (numbers.some((number) => Math.abs(number) > MAX_MAGNITUDE)) {
    invalid("formulaTooLarge", undefined, { limit: MAX_MAGNITUDE });
  }
}

function checkedRange(expression: Expression): Range {
  const range = rangeOf(expression);
  checkMagnitude(range.min, range.max);
  return range;
}

/** Bounds that no roll can pass, though not every number between them need be possible. */
function rangeOf(expression: Expression): Range {
  switch (expression.type) {
    case "constant":
      return { min: expression.value, max: expression.value };
    case "dice":
      return diceRange(expression);
    case "trio":
      return { min: 1, max: TRIO_SIDES * (expression.explodes ? Math.floor(MAX_DRAWS / TRIO_DICE) : 1) };
    case "negation": {
      const { min, max } = checkedRange(expression.operand);
      return { min: -max, max: -min };
    }
    case "operation":
      return operationRange(expression);
  }
}

/** Rerolls do not narrow the range: at the draw limit a face that called for one stands. */
function diceRange({ count, sides, explode, selections, pool }: Dice): Range {
  const fewestKept = keptCount(count, selections);
  const mostKept = explode === "add" ? keptCount(MAX_DRAWS, selections) : fewestKept;
  if (pool) return { min: 0, max: mostKept };
  return {
    min: Math.min(fewestKept * lowestFace(sides), mostKept * lowestFace(sides)),
    max: highestFace(sides) * (explode === "compound" ? MAX_DRAWS : mostKept),
  };
}

function operationRange({ operator, left, right }: Operation): Range {
  const a = checkedRange(left);
  const b = checkedRange(right);
  if (operator === "/" && b.min <= 0 && b.max >= 0) invalid("formulaDivisionByZero");
  const corners = [a.min, a.max].flatMap((x) => [b.min, b.max].map((y) => calculate(operator, x, y)));
  return { min: Math.min(...corners), max: Math.max(...corners) };
}
