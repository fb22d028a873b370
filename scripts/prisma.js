// prisma/schema.prisma is kept by hand for SQLite, and PostgreSQL's is derived from it here.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, runTool } from "./project.js";

export const SCHEMA = "prisma/schema.prisma";
const DERIVED_SCHEMA = "prisma/generated/postgresql.prisma";

/** @param {string} schema */
export function forPostgres(schema) {
  return schema
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('"../lib/server/db/generated"', '"../../lib/server/db/postgres/generated"');
}

export function generateClients() {
  const derived = join(root, DERIVED_SCHEMA);
  mkdirSync(dirname(derived), { recursive: true });
  writeFileSync(derived, forPostgres(readFileSync(join(root, SCHEMA), "utf8")));
  // Generating needs no schema engine, but Prisma downloads one unless it is told of a file that exists.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  for (const schema of [SCHEMA, DERIVED_SCHEMA]) {
    runTool("prisma/build/index.js", ["generate", "--schema", schema], { env });
  }
}
