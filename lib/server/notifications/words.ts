import { foldName } from "@/lib/text";

export interface Word {
  /** Without case or accents. */
  folded: string;
  /** It has a capital or an @, as a name would. */
  proper: boolean;
}

const WORD = /@?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

export function wordsOf(text: string): Word[] {
  return (text.match(WORD) ?? []).map((word) => ({
    folded: foldName(word.replace("@", "")),
    proper: /^[@\p{Lu}]/u.test(word),
  }));
}
