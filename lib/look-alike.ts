import { foldName } from "./text";

/** By Latin letter, the digits and the Cyrillic and Greek letters that pass for it, small or capital. */
const DOUBLES = {
  a: "аα",
  b: "вβ",
  c: "с",
  e: "еε",
  h: "нηһ",
  j: "ј",
  k: "кκ",
  l: "i1іιıӏ",
  m: "мμ",
  n: "ν",
  o: "0оο",
  p: "рρ",
  s: "ѕ",
  t: "тτ",
  x: "хχ",
  y: "уυ",
  z: "ζ",
};
const LATIN = new Map(Object.entries(DOUBLES).flatMap(([letter, others]) => [...others].map((one) => [one, letter])));

/** What names that are alike at a glance have in common: neither spaces and signs count, nor a letter's doubles. */
export function lookOf(name: string): string {
  return [...foldName(name).replace(/[^\p{L}\p{M}\p{N}]/gu, "")].map((one) => LATIN.get(one) ?? one).join("");
}
