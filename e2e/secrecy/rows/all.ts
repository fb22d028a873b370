import { actionRows } from "./actions";
import { endpointRows } from "./endpoints";
import { gameRows } from "./game";
import { pageRows, routeRows } from "./pages";

export const ROWS = [...pageRows, ...routeRows, ...endpointRows, ...actionRows, ...gameRows];
export const READS = ROWS.filter(({ writes }) => !writes);
export const WRITES = ROWS.filter(({ writes }) => writes);
