import { READS } from "../rows/all";
import type { Secret } from "../secrets/secret";
import { type Cell, describe, forEachViewer, type Matrix, mayUse } from "../support/matrix";
import { difference } from "../support/normalise";
import { isCheap, isRepeat, isTheirShare } from "../support/sample";
import type { Thing } from "../support/things";
import { EVERYONE } from "../viewers";
import { settle } from "./settle";

// Those who know most come first, so that each viewer's unknown secrets fall into few runs.
const BY_KNOWLEDGE = [...new Set(["gm", "author", "recipient", ...EVERYONE])];

// No planted secret is for these, so one comparison covers them all. The others compare fewer pages, more often.
const IN_DEPTH = ["guest", "removedPlayer", "otherPlayer"];
const OVERVIEWS = ["/", "/inbox", "/campaigns/[id]", "/scenes/[id]"];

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
  const audience = ({ knownTo }: Secret) => BY_KNOWLEDGE.map((name) => Number(knownTo.includes(name))).join("");
  const inOrder = secrets.filter(({ plant }) => plant).sort((a, b) => audience(a).localeCompare(audience(b)));
  for (const [index, secret] of inOrder.entries()) {
    await forEachViewer(async (viewer) => {
      const knows = secret.knownTo.includes(viewer);
      if (knows && watches.has(viewer)) await finish(viewer);
      if (knows || watches.has(viewer)) return;
      const end = inOrder.findIndex(({ knownTo }, at) => at > index && knownTo.includes(viewer));
      watches.set(viewer, await watch(matrix, viewer, inOrder.slice(index, end < 0 ? undefined : end)));
    });
    await matrix.plant(secret);
  }
  await forEachViewer(finish, [...watches.keys()]);
  return faults;
}

async function watch(matrix: Matrix, viewer: string, coming: Secret[]): Promise<Watch> {
  await settle(matrix, viewer);
  const things = [...matrix.things];
  const comparable = (cell: Cell) => !isRepeat(cell) && mayUse(cell);
  // A secret is planted in the table's campaign and scene, or in what was staged for it.
  const touched = [matrix.table.campaignId, matrix.table.sceneId, ...coming.flatMap((one) => matrix.stagedIds(one))];
  const telling = (cell: Cell) => IN_DEPTH.includes(viewer) || isCheap(cell) || OVERVIEWS.includes(cell.row.name);
  const essential = (cell: Cell) => telling(cell) && (!cell.thing || touched.includes(cell.thing.id));
  const cells = READS.filter(({ variant, aim }) => !(variant && aim))
    // Last, or they would clear the unread marks that the others could show.
    .sort((a, b) => Number(a.marksRead ?? 0) - Number(b.marksRead ?? 0))
    .flatMap((row) => matrix.cells(row, viewer))
    .filter((cell) => comparable(cell) && (essential(cell) || isTheirShare(cell)));
  return { things, cells, before: await observe(matrix, cells, things) };
}

async function observe(matrix: Matrix, cells: Cell[], things: Thing[]) {
  const answers = [];
  for (const cell of cells) answers.push(matrix.comparable(await matrix.ask(cell), cell, things));
  return answers;
}
