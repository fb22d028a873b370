import { startCluster } from "../../lib/server/testing/postgres";
import { withoutPostgres } from "../../lib/server/testing/programs";
import { test as base } from "../support/fixtures";

/** `cluster` is the test's own, to stop and start. Ask for it before `newSite`, so that it outlives the sites. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  cluster: async ({}, use) => {
    base.skip(Boolean(withoutPostgres), withoutPostgres);
    const cluster = await startCluster();
    await use(cluster);
    await cluster.remove();
  },
});
