import { EVERYONE } from "../viewers";
import type { Cell } from "./matrix";

/** Every row on every thing as every viewer takes several minutes, so a usual run thins the cells that repeat most. */
export const IN_FULL = process.env.BITACORA_MATRIX === "full";

const ONE_IN = 7;

/**
 * Of one viewer's cells for one row: those that are `essential`, and a share of the rest. The share is staggered, so
 * that each thing is tried in each form by some viewer, and each viewer tries the row at least once.
 */
export function sample(cells: Cell[], essential: (cell: Cell) => boolean = () => false): Cell[] {
  if (IN_FULL || cells.length === 0) return cells;
  const offset = EVERYONE.indexOf(cells[0].viewer);
  const rest = cells.filter((cell) => !essential(cell));
  const share = rest.filter(({ position }) => (position + offset) % ONE_IN === 0);
  if (share.length === 0 && rest.length > 0) share.push(rest[offset % rest.length]);
  return cells.filter((cell) => essential(cell) || share.includes(cell));
}

/** These draw no page, and cost little. */
export function isCheap({ form }: Cell) {
  return form === "api" || form === "route";
}
