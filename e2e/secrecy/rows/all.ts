import { actionRows } from "./actions";
import { archiveRows } from "./archive";
import { endpointRows } from "./endpoints";
import { gameRows } from "./game";
import { inboxRows } from "./inbox";
import { lifecycleRows } from "./lifecycle";
import { liveRows } from "./live";
import { moderationRows } from "./moderation";
import { pageRows, routeRows } from "./pages";
import { readersRows } from "./readers";
import { recruitmentRows } from "./recruitment";
import { searchRows } from "./search";
import { turnsRows } from "./turns";

export const ROWS = [
  ...pageRows,
  ...routeRows,
  ...endpointRows,
  ...actionRows,
  ...gameRows,
  ...archiveRows,
  ...inboxRows,
  ...lifecycleRows,
  ...liveRows,
  ...moderationRows,
  ...readersRows,
  ...recruitmentRows,
  ...searchRows,
  ...turnsRows,
];

/** While working on a few rows, `BITACORA_ROWS` is a pattern that picks them by name. */
export const CHOSEN = new RegExp(process.env.BITACORA_ROWS ?? "");
export const READS = ROWS.filter(({ name, writes }) => !writes && CHOSEN.test(name));
export const WRITES = ROWS.filter(({ name, writes }) => writes && CHOSEN.test(name));
