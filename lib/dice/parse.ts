import { invalid } from "@/lib/refusal";
import { cleanLine, visibleText } from "@/lib/text";
import { checkBrackets, checkFormula } from "./check";
import type { Formula } from "./formula";
import { parse, SyntaxError as GrammarError } from "./generated/parser";
import { MAX_CHARACTERS } from "./limits";

/** Text longer than this is not worth cleaning to count its characters. */
const MAX_RAW_LENGTH = MAX_CHARACTERS * 10;
const QUOTED_CHARACTERS = 20;

/** Reads dice notation. Whatever it returns can be rolled; anything else is a `Refusal`. */
export function parseFormula(text: string): Formula {
  const notation = clean(text);
  if (notation === "") invalid("formulaEmpty");
  checkBrackets(notation);
  const formula = read(notation);
  checkFormula(formula);
  return formula;
}

function clean(text: string): string {
  if (text.length > MAX_RAW_LENGTH) tooLong();
  const visible = visibleText(text);
  if ([...visible].length > MAX_CHARACTERS) tooLong();
  return cleanLine(visible);
}

function tooLong(): never {
  invalid("formulaTooLong", undefined, { limit: MAX_CHARACTERS });
}

function read(notation: string): Formula {
  try {
    return parse(notation);
  } catch (error) {
    if (!(error instanceof GrammarError)) throw error;
    if (error.expected === null) invalid(error.message);
    const rest = [...notation.slice(error.location.start.offset)];
    if (rest.length === 0) invalid("formulaUnfinished");
    invalid("formulaUnexpected", undefined, { text: rest.slice(0, QUOTED_CHARACTERS).join("") });
  }
}
