import { page } from "../rows/row";
import { describe, type Matrix } from "../support/matrix";
import { PLAYERS } from "../viewers";

/** The GM's "view as" holds only what that person may know, and the same posts, rolls and calls as their own page. */
export async function viewAsOthers(matrix: Matrix): Promise<string[]> {
  const faults = [];
  const { viewers } = matrix.table;
  // Sorted, since a writer's own page has their unposted rolls in the composer.
  const items = ({ body }) => (body.match(/(?<=id="at-)\w+/g) ?? []).sort().join();
  for (const eyes of [...PLAYERS, "reader", "removedPlayer", "guest"]) {
    const query = () => ({ as: viewers[eyes].accountId ?? "reader" });
    const row = page("/scenes/[id]", { variant: `viewing as ${eyes}`, aim: "scene", query });
    for (const cell of matrix.cells(row, "gm").filter(({ thing }) => thing.gm === "gm")) {
      // The GM's own heading names the scene, even one that this person cannot see.
      const { title } = (await viewers.gm.api.get(`/campaigns/${matrix.table.campaignId}`)).scenes.find(
        ({ id }) => id === cell.thing.id,
      );
      const borrowed = await matrix.ask(cell, { eyes, except: title });
      if (cell.form === "html" && items(borrowed) !== items(await viewers[eyes].browse(`/scenes/${cell.thing.id}`)))
        faults.push(`${describe(cell)} lists other items than their own page`);
    }
  }
  return faults;
}
