import { actionRows } from "./actions";
import { endpointRows } from "./endpoints";
import { pageRows, routeRows } from "./pages";

export const ROWS = [...pageRows, ...routeRows, ...endpointRows, ...actionRows];
export const READS = ROWS.filter(({ writes }) => !writes);
export const WRITES = ROWS.filter(({ writes }) => writes);
