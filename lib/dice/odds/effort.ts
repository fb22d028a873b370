/** Counted in steps, not in time, so that every machine gives up on the same formulas. */
const MAX_STEPS = 12_000_000;

/** What an update to a `Map` costs, where an update to an array costs one step. */
export const MAP_STEPS = 12;

/** The same where each update may grow the `Map`, as scattered products do. */
export const NEW_ENTRY_STEPS = 60;

export class TooMuchWork extends Error {}

/** The work left for one formula's odds. */
export class Effort {
  private steps = MAX_STEPS;

  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw new TooMuchWork();
  }
}
