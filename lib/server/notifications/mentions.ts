import { wordsOf } from "./words";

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
  const words = wordsOf(withoutQuotations(text).replace(ADDRESS, " "));
  const names = characters.map(({ id, name }) => {
    const parts = wordsOf(name).map(({ folded }) => folded);
    return { id, parts, first: parts.find((part) => part.length > 1 && !TITLES.has(part)) };
  });
  const mentioned = new Set<string>();
  for (let at = 0; at < words.length;) {
    const whole = names.filter(({ parts }) => parts.every((part, index) => words[at + index]?.folded === part));
    // "Ana María" is not also a mention of Ana, or of María.
    const longest = Math.max(0, ...whole.map(({ parts }) => parts.length));
    const word = words[at];
    for (const name of names) {
      const byWholeName = longest > 0 && name.parts.length === longest && whole.includes(name);
      if (byWholeName || (longest === 0 && word?.proper && word.folded === name.first)) mentioned.add(name.id);
    }
    at += Math.max(longest, 1);
  }
  return mentioned;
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
