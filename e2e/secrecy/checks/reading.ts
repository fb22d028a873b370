import { CHOSEN, READS } from "../rows/all";
import { type Cell, describe, forEachViewer, type Matrix, mayUse, sees } from "../support/matrix";
import { IN_FULL, isCheap, isRepeat, sample } from "../support/sample";
import { comparedWithMissing } from "./missing-twin";
import { settle } from "./settle";

// They see of a post or a roll what a guest sees, unless it is in a campaign of their own.
const ONLOOKERS = ["outsider", "reader", "otherGm", "administrator"];

function essential(cell: Cell) {
  const { row, viewer, thing } = cell;
  if (row.variant && thing) return false;
  if (isCheap(cell)) return true;
  const likeGuest = ONLOOKERS.includes(viewer) && ["post", "roll"].includes(thing?.kind) && thing.gm !== viewer;
  return mayUse(cell) && !isRepeat(cell) && !likeGuest;
}

/** Fetches every row that reads, on every thing, as every viewer. */
export async function readEverything(matrix: Matrix): Promise<string[]> {
  const faults = [];
  const likeMissing = comparedWithMissing(matrix);
  await forEachViewer(async (viewer) => {
    await settle(matrix, viewer);
    for (const cell of READS.flatMap((row) => sample(matrix.cells(row, viewer), essential))) {
      const answer = await matrix.ask(cell);
      // A payload's status is 200 whatever it says.
      const status = cell.form === "rsc" ? null : answer.status;
      if (!sees(cell)) faults.push(...(await likeMissing(cell, answer)));
      else if (!mayUse(cell) && status === 200) faults.push(`${describe(cell)} is not refused`);
      else if (!cell.row.who && !cell.row.variant && status >= 400) faults.push(`${describe(cell)} is refused`);
    }
  });
  return faults;
}

/** After the reading: the secrets that were not found where they belong. */
export function notShown(matrix: Matrix): string[] {
  return [...matrix.marks].flatMap(([text, { label, knownTo, shownAt }]) =>
    shownAt
      .filter((name) => CHOSEN.test(name))
      .flatMap((name) => {
        const row = READS.find((one) => one.name === name);
        if (!row) return `${label} names ${name}, which is not a row`;
        return knownTo
          .flatMap((viewer) => Object.keys(row.forms).map((form) => ({ row, form, viewer })))
          .filter((cell) => (IN_FULL || !isRepeat(cell)) && !matrix.wasShown(text, cell))
          .map((cell) => `${label} does not reach ${describe(cell)}`);
      }),
  );
}
