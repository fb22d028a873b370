import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
/** The folder of PostgreSQL's server programs. */
export const postgresPrograms = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []).reverse(),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")));

/** The reason to skip what needs PostgreSQL, or "". CI never skips. */
export const withoutPostgres = postgresPrograms || process.env.CI ? "" : "PostgreSQL is not installed";
