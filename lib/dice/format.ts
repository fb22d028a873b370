import type { Dice, Formula, Reroll, Selection, Term } from "./formula";
import { writeInfix } from "./infix";

const SYMBOLS = { "+": "+", "-": "-", "*": "*", "/": "/" };
const EXPLOSIONS = { add: "!", compound: "!!" };

/** Canonical notation. It has no way to say that a `1o3d10` does not explode: only a campaign's rules do that. */
export function formatFormula({ repeat, expression, comment }: Formula): string {
  const prefix = repeat === 1 ? "" : `${repeat}x `;
  const suffix = comment === undefined ? "" : ` # ${comment}`;
  return prefix + writeInfix(expression, { symbols: SYMBOLS, term: formatTerm }) + suffix;
}

function formatTerm(term: Term): string {
  if (term.type === "dice") return formatDice(term);
  return term.keep === "mid" ? "1o3d10" : `1o3d10 ${term.keep}`;
}

function formatDice({ count, sides, reroll, explode, selections, pool }: Dice): string {
  return [
    `${count}d${sides}`,
    reroll ? formatReroll(reroll) : "",
    explode ? EXPLOSIONS[explode] : "",
    ...selections.map(formatSelection),
    pool ? `${pool.comparison}${pool.value}` : "",
  ].join("");
}

function formatReroll({ once, comparison, value }: Reroll): string {
  return `${once ? "ro" : "r"}${comparison === "=" ? "" : comparison}${value}`;
}

function formatSelection({ action, end, count }: Selection): string {
  return `${action === "keep" ? "k" : "d"}${end === "highest" ? "h" : "l"}${count}`;
}
