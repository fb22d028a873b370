import { inject } from "vitest";
import { createDatabase } from "./postgres";

/** The tests under lib/server run twice, and this is the second time. */
export const onPostgres = Boolean(inject("cluster"));

/** The address of an empty PostgreSQL database, in the cluster that the run shares. */
export function newDatabase({ migrated = false } = {}) {
  return createDatabase(inject("cluster"), migrated ? "TEMPLATE migrated" : "");
}
