import { invalid } from "@/lib/refusal";
import { calculate, sumOf } from "./arithmetic";
import { Cup, type Draw } from "./cup";
import { faceCount, highestFace, lowestFace } from "./die";
import type { Expression, Formula, Trio } from "./formula";
import type { Rolled, RolledRepeat, RolledTerm, RolledTrio, TrioThrow } from "./result";
import { rollDice } from "./roll-dice";
import { keptFace, throwOf, TRIO_DICE, TRIO_SIDES } from "./trio";

/** Gives a whole number from 1 to `sides`. An `F` die asks for 3 and subtracts 2. */
export type FaceSource = (sides: number) => number;

export function rollFormula(formula: Formula, source: FaceSource): Rolled {
  return roll(formula, (sides) => source(faceCount(sides)) - 1 + lowestFace(sides));
}

/** Rolls with known faces, written as in `Rolled.faces`. They must be exactly those that the formula draws. */
export function rollWithFaces(formula: Formula, faces: readonly number[]): Rolled {
  let used = 0;
  const rolled = roll(formula, (sides) => {
    const face = faces[used++];
    if (face === undefined) invalid("formulaTooFewFaces", undefined, { given: faces.length });
    const [min, max] = [lowestFace(sides), highestFace(sides)];
    if (!Number.isInteger(face) || face < min || face > max) {
      invalid("formulaImpossibleFace", undefined, { position: used, face, min, max });
    }
    // JSON can spell -0, but not write it back.
    return face + 0;
  });
  if (used < faces.length) invalid("formulaTooManyFaces", undefined, { given: faces.length, used });
  return rolled;
}

function roll(formula: Formula, draw: Draw): Rolled {
  const cup = new Cup(formula, draw);
  const repeats = Array.from({ length: formula.repeat }, () => rollOnce(formula.expression, cup));
  return { faces: cup.faces, repeats, stopped: cup.stopped };
}

function rollOnce(expression: Expression, cup: Cup): RolledRepeat {
  const terms: RolledTerm[] = [];

  function valueOf(node: Expression): number {
    switch (node.type) {
      case "constant":
        return node.value;
      case "negation":
        return calculate("-", 0, valueOf(node.operand));
      case "operation":
        return calculate(node.operator, valueOf(node.left), valueOf(node.right));
      default: {
        const term = node.type === "dice" ? rollDice(node, cup) : rollTrio(node, cup);
        terms.push(term);
        return term.value;
      }
    }
  }

  return { total: valueOf(expression), terms };
}

function rollTrio({ keep, explodes }: Trio, cup: Cup): RolledTrio {
  const throwThree = (): TrioThrow => throwOf([cup.draw(TRIO_SIDES), cup.draw(TRIO_SIDES), cup.draw(TRIO_SIDES)], keep);
  let latest = throwThree();
  const throws: RolledTrio["throws"] = [latest];
  while (explodes && keptFace(latest) === TRIO_SIDES && cup.claimExtra(TRIO_DICE)) {
    latest = throwThree();
    throws.push(latest);
  }
  return { type: "trio", throws, value: sumOf(throws.map(keptFace)) };
}
