import { cpus } from "node:os";
import { measureBackup } from "./backup";
import { measureExports } from "./exports";
import type { Figure } from "./figure";
import { measureGrowth } from "./growth";
import { measureLive } from "./live";
import { measurePages } from "./pages";
import { measurePhone } from "./phone";
import { measurePostgres } from "./postgres";
import { removeBenchSite } from "./site";
import { measureStart } from "./start";
import { measureVerifier } from "./verifier";
import { measureWorstCases } from "./worst-cases";

const GROUPS: Record<string, () => Promise<Figure[]>> = {
  pages: measurePages,
  postgres: measurePostgres,
  phone: measurePhone,
  verifier: measureVerifier,
  exports: measureExports,
  backup: measureBackup,
  growth: measureGrowth,
  live: measureLive,
  start: measureStart,
  "worst-cases": measureWorstCases,
};

const chosen = process.argv.slice(2).filter((argument) => argument !== "--json");
if (chosen.some((name) => !Object.hasOwn(GROUPS, name))) {
  console.error(`Usage: npm run bench -- [--json] [${Object.keys(GROUPS).join("] [")}]`);
  process.exit(1);
}

const figures: Figure[] = [];
for (const [name, measure] of Object.entries(GROUPS)) {
  if (chosen.length === 0 || chosen.includes(name)) figures.push(...(await measure().finally(removeBenchSite)));
}
const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Node.js ${process.versions.node}`;

if (process.argv.includes("--json")) {
  console.log(JSON.stringify({ machine, figures }, null, 2));
} else {
  console.log(machine);
  for (const { name, value, unit, target } of figures) {
    const verdict = target === undefined ? "" : `   at most ${target}${value <= target ? "" : ": MISSED"}`;
    console.log(`${name.padEnd(80)} ${`${value} ${unit}`.padStart(14)}${verdict}`);
  }
}
