import type { ProblemCode } from "../report";

/** Ends the checks of one entry. */
export class Fault extends Error {
  constructor(readonly code: ProblemCode) {
    super(code);
    this.name = "Fault";
  }
}

export function demand(condition: unknown, code: ProblemCode): asserts condition {
  if (!condition) throw new Fault(code);
}
