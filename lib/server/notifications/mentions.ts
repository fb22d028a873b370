import { type Word, wordsOf } from "@/lib/search/words";

// What may come before a first name without being one.
const TITLES = new Set(
  `el la los las de del un una don dona fray sor san santa padre madre hermano hermana tio tia senor senora senorita sr
  sra capitan capitana sargento teniente cabo agente inspector inspectora doctor doctora dr dra profesor profesora maese
  maestro maestra conde condesa rey reina principe princesa viejo vieja the a an of sir dame lord lady mr mrs ms miss
  father mother brother sister uncle aunt captain sergeant lieutenant corporal agent detective professor master count
  countess king queen prince princess old young little big`.split(/\s+/),
);

const ADDRESS = /(?:https?:\/\/|\]\()[^\s)]*/g;

/**
 * The characters that a text names, in whole words, whatever the accents. A whole name counts in any case. A first name
 * alone needs a capital or an @, since so many are also ordinary words.
 */
export function mentionedIn(text: string, characters: { id: string; name: string }[]): Set<string> {
  const own = withoutQuotations(text).replace(ADDRESS, " ");
  const words = spokenWords(own);
  const isProper = ({ start, end }: Word): boolean => own[start - 1] === "@" || /^\p{Lu}/u.test(own.slice(start, end));
  const names: Names = { ids: [], next: new Map() };
  const firstNames = new Map<string | undefined, string[]>();
  for (const { id, name } of characters) {
    const parts = spokenWords(name).map(({ folded }) => folded);
    parts.reduce(branch, names).ids.push(id);
    const first = parts.find((part) => part.length > 1 && !TITLES.has(part));
    firstNames.set(first, [...(firstNames.get(first) ?? []), id]);
  }
  const mentioned = new Set<string[]>();
  for (let at = 0, word; (word = words[at]);) {
    // "Ana María" is not also a mention of Ana, or of María.
    const whole = longestName(names, words, at);
    const ids = whole?.ids ?? (isProper(word) && firstNames.get(word.folded));
    if (ids) mentioned.add(ids);
    at = whole?.end ?? at + 1;
  }
  return new Set([...mentioned].flat());
}

/** An emoji in a name is left out by whoever types the name. */
function spokenWords(text: string): Word[] {
  return wordsOf(text).filter(({ folded }) => /^[\p{L}\p{N}]/u.test(folded));
}

/** Names by their words, so that the work does not grow with the cast. */
interface Names {
  /** The characters whose names end here. */
  ids: string[];
  next: Map<string, Names>;
}

function branch({ next }: Names, word: string): Names {
  const names = next.get(word) ?? { ids: [], next: new Map() };
  next.set(word, names);
  return names;
}

function longestName(all: Names, words: Word[], start: number): { ids: string[]; end: number } | undefined {
  let longest;
  for (let end = start, names: Names | undefined = all; (names = names.next.get(words[end++]?.folded ?? " "));) {
    if (names.ids.length > 0) longest = { ids: names.ids, end };
  }
  return longest;
}

/** Quoting a post names its speaker, in the quotation's first line, and not again everyone whom it named. */
function withoutQuotations(text: string): string {
  let quoting = false;
  const own = text.split("\n").filter((line) => {
    const continues = quoting && line.startsWith(">");
    quoting = continues || (line.startsWith(">") && line.includes("](/posts/"));
    return !continues;
  });
  return own.join("\n");
}
