import { inTransaction } from "@/lib/server/db/postgres/connect";
import { migratePostgres } from "@/lib/server/db/postgres/migrate";
import { createDatabase, MIGRATIONS, startCluster } from "./postgres";

/** Vitest's global setup for PostgreSQL: one cluster, with a migrated database for each test file to copy. */
export default async function setUp(project) {
  const cluster = await startCluster();
  try {
    const template = await createDatabase(cluster.url, "", "migrated");
    await inTransaction(template, (client) => migratePostgres(client, MIGRATIONS));
  } catch (error) {
    await cluster.remove();
    throw error;
  }
  project.provide("cluster", cluster.url);
  return cluster.remove;
}
