import { type Cell, describe, type Matrix } from "../support/matrix";
import { difference } from "../support/normalise";
import type { Answer } from "../support/viewer";

const MISSING_ID = "nothinghasthisid0000";

/** Returns a check that the answer about a hidden thing is the one for an id that does not exist. */
export function comparedWithMissing(matrix: Matrix) {
  const twins = new Map<string, string[]>();
  return async (cell: Cell, answer: Answer): Promise<string[]> => {
    const { row, form, viewer, thing } = cell;
    // Requests that differ only in the hidden id share a twin.
    const request = answer.sent.replaceAll(thing.id, "").replace(/"(nonce|key)":"[^"]*"/g, "");
    const key = [viewer, row.name, form, request].join();
    if (!twins.has(key)) {
      const twin = { ...cell, thing: { ...thing, id: MISSING_ID, label: "a missing id" } };
      twins.set(key, matrix.comparable(await matrix.ask(twin), twin));
    }
    // An invitation's code is longer than an id.
    const swap = (text: string) => text.replaceAll(thing.id, MISSING_ID);
    const swapped = { ...answer, body: swap(answer.body), payload: swap(answer.payload) };
    const differs = difference(matrix.comparable(swapped, cell), twins.get(key));
    return differs ? [`${describe(cell)} differs from a missing id: ${differs}`] : [];
  };
}
