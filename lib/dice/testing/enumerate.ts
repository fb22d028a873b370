import type { Formula } from "../formula";
import type { Rolled } from "../result";
import { rollFormula } from "../roll";

const UNFINISHED = Symbol();

/**
 * Rolls every run of faces in turn: the slow, plain way to odds. Runs less likely than `floor` are given up, and the
 * chance that they add up to is returned.
 */
export function enumerate(formula: Formula, visit: (rolled: Rolled, chance: number) => void, floor = 0): number {
  function explore(run: number[], chance: number): number {
    if (chance < floor) return chance;
    let drawn = 0;
    let nextSides = 0;
    try {
      const rolled = rollFormula(formula, (sides) => {
        if (drawn < run.length) return run[drawn++]!;
        nextSides = sides;
        throw UNFINISHED;
      });
      visit(rolled, chance);
      return 0;
    } catch (error) {
      if (error !== UNFINISHED) throw error;
    }
    let givenUp = 0;
    for (let face = 1; face <= nextSides; face++) givenUp += explore([...run, face], chance / nextSides);
    return givenUp;
  }
  return explore([], 1);
}
