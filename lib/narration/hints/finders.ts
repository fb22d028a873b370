import { type Cell, type Span, spanOf, syntaxOf } from "../inline/cells";
import { findAll } from "../inline/patterns";
import { findBracketed } from "../story/bracketed";
import type { Vocabulary } from "./vocabulary";

const WORD = /[\p{L}\p{N}]+/gu;
/** Skipped in names such as "El Tuerto" and "The Captain". */
const ARTICLES = /^(?:el|la|los|las|un|una|the|an?)$/i;

export function findGuessedSpeech(cells: Cell[]): Span[] {
  const pattern = cells.map((cell) => (cell.speech === "guessed" ? "s" : " ")).join("");
  return findAll(/s+/g, pattern).map(spanOf);
}

/** Brackets that were not read as a tag, between the last word of a speech and whatever comes next. */
export function findLateTags(cells: Cell[], { manner }: Vocabulary): Span[] {
  const syntax = syntaxOf(cells);
  const bracketed = findBracketed(syntax);
  if (bracketed.length === 0) return [];
  const lastWordStart = findAll(WORD, syntax).at(-1)?.index ?? 0;
  let searched = 0;
  let lastWord: Cell | undefined;

  return bracketed.filter(({ start, end, round }) => {
    for (; searched < start; searched++) if (/[\p{L}\p{N}]/u.test(syntax.charAt(searched))) lastWord = cells[searched];
    searched = end;
    const words = syntax.slice(start + 1, end - 1).trim();
    const speechGoesOn = cells[end]?.speech && end <= lastWordStart;
    return lastWord?.speech && !speechGoesOn && (round ? manner.test(words) : /^\p{L}\D*$/u.test(words));
  });
}

/** The first word of the name, with its capital, so that a Rosa may still pick a rosa. */
export function givenName(name: string): string | undefined {
  return name.match(WORD)?.find((part) => !ARTICLES.test(part));
}

export function findName(cells: Cell[], given: string | undefined): Span[] {
  return narratedWords(cells)
    .filter(([word]) => word === given)
    .map(spanOf);
}

export function findPastTense(cells: Cell[], { pastTense, auxiliaries }: Vocabulary): Span[] {
  return narratedWords(cells)
    .filter(([word], index, words) => {
      const previous = words[index - 1]?.[0] ?? "";
      return pastTense.has(word.toLowerCase()) && !auxiliaries.has(previous.toLowerCase());
    })
    .map(spanOf);
}

function narratedWords(cells: Cell[]): RegExpExecArray[] {
  return findAll(WORD, syntaxOf(cells)).filter(({ index }) => !cells[index]?.speech && !cells[index]?.thought);
}
