import type { Matrix } from "../support/matrix";
import { EVERYONE } from "../viewers";

/** Whoever reads the server's log is no viewer, so it may hold only what a guest may know. */
export function printedSecrets(matrix: Matrix): string[] {
  return [...matrix.marksIn(matrix.table.site.output)]
    .map((text) => matrix.marks.get(text))
    .filter(({ knownTo }) => knownTo.length < EVERYONE.length)
    .map(({ label }) => `${label} is in the server's output`);
}
