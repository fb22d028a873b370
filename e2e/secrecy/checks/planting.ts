import { READS } from "../rows/all";
import type { Secret } from "../secrets/secret";
import { type Cell, describe, forEachViewer, type Matrix, mayUse } from "../support/matrix";
import { difference } from "../support/normalise";
import { isCheap, sample } from "../support/sample";
import type { Thing } from "../support/things";
import { settle } from "./settle";

// The kinds of thing whose pages list and count others. Pages about no one thing do too.
const LISTS = ["campaign", "scene", undefined];

interface Watch {
  things: Thing[];
  cells: Cell[];
  before: string[][];
}

/** Plants the secrets, and compares all that each viewer can read before and after those kept from them. */
export async function plantUnnoticed(matrix: Matrix, secrets: Secret[]): Promise<string[]> {
  const faults = [];
  const watches = new Map<string, Watch>();
  const finish = async (viewer: string) => {
    const { things, cells, before } = watches.get(viewer);
    watches.delete(viewer);
    for (const [index, after] of (await observe(matrix, cells, things)).entries()) {
      const differs = difference(before[index], after);
      if (differs) faults.push(`${describe(cells[index])} changed: ${differs}`);
    }
  };

  // Secrets with the same audience go together, so that one comparison covers a run of them.
  const audience = ({ knownTo }: Secret) => `${knownTo.length} ${knownTo.join()}`;
  const inOrder = secrets.filter(({ plant }) => plant).sort((a, b) => audience(a).localeCompare(audience(b)));
  for (const secret of inOrder) {
    await forEachViewer(async (viewer) => {
      const knows = secret.knownTo.includes(viewer);
      if (knows && watches.has(viewer)) await finish(viewer);
      if (!knows && !watches.has(viewer)) watches.set(viewer, await watch(matrix, viewer));
    });
    await matrix.plant(secret);
  }
  await forEachViewer(finish, [...watches.keys()]);
  return faults;
}

async function watch(matrix: Matrix, viewer: string): Promise<Watch> {
  await settle(matrix, viewer);
  const things = [...matrix.things];
  // The HTML holds the RSC payload too.
  const comparable = (cell: Cell) => cell.form !== "rsc" && mayUse(cell);
  const essential = (cell: Cell) => isCheap(cell) || (!cell.row.variant && LISTS.includes(cell.thing?.kind));
  const cells = READS.filter(({ variant, aim }) => !(variant && aim))
    // Last, or they would clear the unread marks that the others could show.
    .sort((a, b) => Number(a.marksRead ?? 0) - Number(b.marksRead ?? 0))
    .flatMap((row) => sample(matrix.cells(row, viewer).filter(comparable), essential));
  return { things, cells, before: await observe(matrix, cells, things) };
}

async function observe(matrix: Matrix, cells: Cell[], things: Thing[]) {
  const answers = [];
  for (const cell of cells) answers.push(matrix.comparable(await matrix.ask(cell), cell, things));
  return answers;
}
