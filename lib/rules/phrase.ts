import type { Translate } from "@/lib/translate";

/** Words to be said in the reader's language later. It is plain JSON, because results are stored. */
export type Phrase = Message | Words;

/** `key` is relative to the `rules` messages, whose files are named after its first segment. */
export interface Message {
  key: string;
  values?: PhraseValues;
}

/** A user's own words. */
export interface Words {
  text: string;
  /** Set when they are a figure's name, which is how whatever names a hidden figure is kept from players. */
  figure?: string;
}

/** A list is said with commas between its items. */
export type PhraseValues = Record<string, string | number | Phrase | Phrase[]>;

function phrase(key: string, values?: PhraseValues): Phrase {
  return values ? { key, values } : { key };
}

/** Makes the phrases of one message file. */
export type Say = (key: string, values?: PhraseValues) => Phrase;

export function phrasesOf(file: string): Say {
  return (key, values) => phrase(`${file}.${key}`, values);
}

export const common = phrasesOf("common");

export function words(text: string | number): Phrase {
  return { text: String(text) };
}

export function nameOf({ id, name }: { id: string; name: string }): Phrase {
  return { text: name, figure: id };
}

/** "Ana: Stealth". */
export function labelled(label: Phrase, value: PhraseValues[string]): Phrase {
  return common("labelled", { label, value });
}

/** `t` looks up a key of the `rules` messages. */
export function sayPhrase(said: Phrase, t: Translate): string {
  if ("text" in said) return said.text;
  const values = Object.entries(said.values ?? {}).map(([name, value]) => {
    if (typeof value !== "object") return [name, value];
    const parts = [value].flat().map((part) => sayPhrase(part, t));
    return [name, parts.join(", ")];
  });
  return t(said.key, Object.fromEntries(values));
}

export function figuresNamedIn(said: Phrase): string[] {
  if ("text" in said) return said.figure === undefined ? [] : [said.figure];
  return Object.values(said.values ?? {})
    .flat()
    .flatMap((value) => (typeof value === "object" ? figuresNamedIn(value) : []));
}
