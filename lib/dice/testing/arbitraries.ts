import fc from "fast-check";
import type { Formula } from "../formula";
import { parseFormula } from "../parse";
import type { FaceSource } from "../roll";
import { refusalOf } from "./refusals";

export const SEEDED = { seed: 1310, numRuns: 500 };

const oneOf = fc.constantFrom;
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(""));

const rerolls = ["ro1", "ro<3", "ro>=2", "r1", "rr>2", "r-1"];
const selections = joined(oneOf("", "", "k", "kh2", "kl", "kl2", "dl", "dh", "dl2"), oneOf("", "", "", "dh", "kl1"));
const pools = oneOf("", "", "", ">=2", "<3", "=1", ">-1", ">4");

/** Notation for dice of a few sides. */
export function diceText(counts: string[], sides: string[], modifiers: string[]): fc.Arbitrary<string> {
  return joined(oneOf(...counts), oneOf("d"), oneOf(...sides), oneOf(...modifiers), selections, pools);
}

export function expressionText(term: fc.Arbitrary<string>, depth: number): fc.Arbitrary<string> {
  const label = oneOf("", "", "", "[sable]", " [ñ (#1) ]");
  const leaf = joined(oneOf("", "", "", "-"), fc.oneof(term, term, fc.nat(12).map(String)), label);
  if (depth === 0) return leaf;
  const inner = expressionText(term, depth - 1);
  const operation = joined(inner, oneOf("+", " + ", "-", "*", "/"), inner);
  return fc.oneof(leaf, operation, joined(oneOf("(", "-("), operation, oneOf(")"), label));
}

export function parsed(texts: fc.Arbitrary<string>): fc.Arbitrary<Formula> {
  return texts.filter((text) => refusalOf(() => parseFormula(text)) === null).map(parseFormula);
}

const anyTerm = fc.oneof(
  { weight: 4, arbitrary: diceText(["", "2", "5"], ["2", "6", "20", "%", "F"], ["", "!", "!!", "r1!", ...rerolls]) },
  oneOf("1o3d10", "1o3d10 menor", "1o3d10high"),
);

export const formulas = parsed(joined(oneOf("", "", "3x"), expressionText(anyTerm, 2), oneOf("", " # a [b")));

/** Each call of the generated function starts the same run of faces again. */
export const sources: fc.Arbitrary<() => FaceSource> = fc
  .array(fc.nat(), { minLength: 1, maxLength: 40 })
  .map((run) => {
    return () => {
      let drawn = 0;
      return (sides) => (run[drawn++ % run.length]! % sides) + 1;
    };
  });
