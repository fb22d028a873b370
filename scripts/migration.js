// Writes a migration in both dialects: from an earlier copy of the schema, or else from nothing, to today's.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { forPostgres, SCHEMA } from "./prisma.js";
import { root } from "./project.js";

const [name, earlierSchema] = process.argv.slice(2);
if (!name) {
  console.error("Usage: node scripts/migration.js NNNN_name [EARLIER_SCHEMA]");
  process.exit(1);
}

/** @param {(schema: string) => string} inDialect */
function difference(inDialect) {
  const scratch = mkdtempSync(join(tmpdir(), "bitacora-migration-"));
  /** @type {(side: string, file: string) => string[]} */
  const option = (side, file) => {
    const copy = join(scratch, `${side}.prisma`);
    writeFileSync(copy, inDialect(readFileSync(file, "utf8")));
    return [`--${side}-schema`, copy];
  };
  try {
    const from = earlierSchema ? option("from", earlierSchema) : ["--from-empty"];
    const command = ["migrate", "diff", ...from, ...option("to", join(root, SCHEMA)), "--script"];
    const env = { ...process.env, CHECKPOINT_DISABLE: "1" };
    return execFileSync(process.execPath, ["node_modules/prisma/build/index.js", ...command], { cwd: root, env })
      .toString()
      .replace(/^Loaded .*\n/m, "");
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const sqlite = difference((schema) => schema);
const postgres = difference(forPostgres)
  // Making it takes a right that the owner of the tables need not have, even where it exists.
  .replace(/-- CreateSchema\n.*\n\n/, "")
  // Text sorts by its bytes, as in SQLite, whatever the database's locale.
  .replace(/(?<=" |TYPE )TEXT\b/g, 'TEXT COLLATE "C"');

const folder = join(root, "prisma/migrations", name);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "migration.sql"), sqlite);
writeFileSync(join(folder, "postgresql.sql"), postgres);
