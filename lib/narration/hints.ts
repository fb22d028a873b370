import { toString } from "mdast-util-to-string";
import type { Locale } from "@/lib/locales";
import { Refusal } from "@/lib/refusal";
import { findGuessedSpeech, findLateTags, findName, findPastTense, givenName } from "./hints/finders";
import { VOCABULARIES } from "./hints/vocabulary";
import type { Cell, Span } from "./inline/cells";
import { normalise } from "./normalise";
import { readTree } from "./read-tree";
import { linesOf } from "./story/passages";
import { storyPlugins } from "./story/plugins";
import { HINT_KINDS, type HintKind, type TextStyle } from "./style";

export interface Hint {
  kind: HintKind;
  excerpt: string;
}

export interface HintOptions {
  style: TextStyle;
  language: Locale;
  characterName: string | null;
  kinds: readonly HintKind[];
}

const MAX_HINTS_OF_A_KIND = 3;
const MAX_EXCERPT_LENGTH = 60;

/** Where a story text strays from the table's conventions. A text that would be refused has no hints. */
export function findHints(text: string, { style, language, characterName, kinds }: HintOptions): Hint[] {
  if (style.mode !== "story" || kinds.length === 0) return [];
  const lines = ownLines(text, style);
  const name = givenName(normalise(characterName ?? ""));
  const finders: Record<HintKind, (cells: Cell[]) => Span[]> = {
    unboldedSpeech: (cells) => (style.guess ? [] : findGuessedSpeech(cells)),
    lateTag: (cells) => findLateTags(cells, VOCABULARIES[language]),
    thirdPerson: (cells) => findName(cells, name),
    pastTense: (cells) => findPastTense(cells, VOCABULARIES[language]),
  };

  return HINT_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => {
    const excerpts = new Set(lines.flatMap((cells) => finders[kind](cells).map((span) => excerptOf(cells, span))));
    return [...excerpts].slice(0, MAX_HINTS_OF_A_KIND).map((excerpt) => ({ kind, excerpt }));
  });
}

/** Always guesses, since unmarked speech is not narration. Letters and quoted posts are in other people's voices. */
function ownLines(text: string, style: TextStyle): Cell[][] {
  try {
    const tree = readTree(text, storyPlugins({ ...style, guess: true }));
    return linesOf({ ...tree, children: tree.children.filter((block) => block.type !== "blockquote") });
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function excerptOf(cells: Cell[], { start, end }: Span): string {
  const shown = cells.slice(start, Math.min(end, start + MAX_EXCERPT_LENGTH));
  const excerpt = shown.map((cell) => (cell.node ? toString(cell.node) : cell.text)).join("");
  return excerpt.trim() + (shown.length < end - start ? "…" : "");
}
