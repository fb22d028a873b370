import type { Row } from "../rows/row";
import { EVERYONE } from "../viewers";
import type { Cell } from "./matrix";

/** Every row on every thing as every viewer takes many minutes, so a usual run thins the cells that repeat most. */
export const IN_FULL = process.env.BITACORA_MATRIX === "full";

/** Of one viewer's cells for one row: those that are `essential` and the viewer's share of the rest, or at least one. */
export function sample(cells: Cell[], essential: (cell: Cell) => boolean): Cell[] {
  const chosen = cells.filter((cell) => essential(cell) || isTheirShare(cell));
  if (chosen.length > 0 || cells.length === 0) return chosen;
  return [cells[EVERYONE.indexOf(cells[0].viewer) % cells.length]];
}

/** A row's things are dealt round the viewers, each in one form. Each row starts the deal with another viewer. */
export function isTheirShare({ row, form, viewer, position }: Cell) {
  const forms = Object.keys(row.forms);
  const turn = position + row.name.length + (row.variant?.length ?? 0);
  const round = Math.floor(turn / EVERYONE.length);
  return IN_FULL || (viewer === EVERYONE[turn % EVERYONE.length] && form === forms[(turn + round) % forms.length]);
}

/** Three of the viewers who may make a write. Each row starts with another. */
export function someOf(viewers: string[], row: Row): string[] {
  if (IN_FULL || viewers.length <= 3) return viewers;
  return [0, 1, 2].map((index) => viewers[(row.name.length + index) % viewers.length]);
}

/** A page's HTML holds its RSC payload too. */
export function isRepeat({ form }: Cell) {
  return form === "rsc";
}

/** These draw no page and pack no zip, and cost little. */
export function isCheap({ row, form }: Cell) {
  return (form === "api" || form === "route") && !/\.(zip|epub)$/.test(row.name);
}
