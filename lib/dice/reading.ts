import { digits } from "@/lib/text";
import type { Translate } from "@/lib/translate";
import { highestFace } from "./die";
import type { Condition, Dice, Expression, Formula, Operation, Trio } from "./formula";

const OPERATORS = { "+": "plus", "-": "minus", "*": "times", "/": "over" };
const COMPARISONS = { "=": "exactly", "<": "below", "<=": "atMost", ">": "above", ">=": "atLeast" };

/** Says in words what a formula will do, since the same notation means other things on other sites. */
export function readFormula({ repeat, expression }: Formula, t: Translate): string {
  const words = read(expression, t);
  const sentence = repeat === 1 ? words : t("reading.repeat", { count: repeat, words });
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function read(expression: Expression, t: Translate): string {
  const { label } = expression;
  const labelled = (words: string): string => (label === undefined ? words : t("reading.label", { words, label }));
  const grouped = (words: string): string => (label === undefined ? words : labelled(`(${words})`));

  switch (expression.type) {
    case "constant":
      return labelled(String(expression.value));
    case "dice":
      return [labelled(nameDice(expression, t)), ...diceClauses(expression, t)].join(", ");
    case "trio":
      return [labelled(t("reading.trio")), ...trioClauses(expression, t)].join(", ");
    case "negation":
      return grouped(t("reading.negation", { words: readEnclosed(expression.operand, t) }));
    case "operation":
      return grouped(readOperation(expression, t));
  }
}

/** Words have no precedence, so only a run of additions and subtractions goes without brackets. */
function readOperation(operation: Operation, t: Translate): string {
  const { operator, left, right } = operation;
  const continuesSum = isSum(operation) && (left.type !== "operation" || isSum(left));
  const leftWords = continuesSum ? read(left, t) : readEnclosed(left, t);
  return t(`reading.operators.${OPERATORS[operator]}`, {
    left: continuesSum && endsInClause(left) ? `${leftWords},` : leftWords,
    right: isSum(operation) && right.type !== "operation" ? read(right, t) : readEnclosed(right, t),
  });
}

function readEnclosed(expression: Expression, t: Translate): string {
  const isOpen = expression.type === "operation" ? expression.label === undefined : hasClauses(expression);
  return isOpen ? `(${read(expression, t)})` : read(expression, t);
}

function isSum({ operator }: Operation): boolean {
  return operator === "+" || operator === "-";
}

function endsInClause(expression: Expression): boolean {
  return hasClauses(expression.type === "operation" ? expression.right : expression);
}

function hasClauses(expression: Expression): boolean {
  if (expression.type !== "dice") return expression.type === "trio";
  return Boolean(expression.reroll ?? expression.explode ?? expression.selections[0] ?? expression.pool);
}

function nameDice({ count, sides }: Dice, t: Translate): string {
  return sides === "F" ? t("reading.signedDice", { count }) : t("reading.dice", { count, sides });
}

function diceClauses({ sides, reroll, explode, selections, pool }: Dice, t: Translate): string[] {
  const clauses: string[] = [];
  if (reroll) clauses.push(t(`reading.reroll.${reroll.once ? "once" : "always"}`, { faces: readCondition(reroll, t) }));
  if (explode) clauses.push(t(`reading.explode.${explode}`, { face: String(highestFace(sides)) }));
  for (const { action, end, count } of selections) clauses.push(t(`reading.${action}.${end}`, { count }));
  if (pool) clauses.push(t("reading.pool", { faces: readCondition(pool, t) }));
  return clauses;
}

function trioClauses({ keep, explodes }: Trio, t: Translate): string[] {
  const keeping = t(`reading.trioKeep.${keep}`);
  return explodes ? [keeping, t("reading.trioExplodes")] : [keeping];
}

function readCondition({ comparison, value }: Condition, t: Translate): string {
  return t(`reading.comparisons.${COMPARISONS[comparison]}`, { value: digits(value) });
}
