import { cpus } from "node:os";
import { measureVerifier } from "./verifier";

const figures = await measureVerifier();
const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Node.js ${process.versions.node}`;

if (process.argv.includes("--json")) {
  console.log(JSON.stringify({ machine, figures }, null, 2));
} else {
  console.log(machine);
  for (const { name, value, unit, target } of figures) {
    console.log(
      `${name.padEnd(56)} ${`${value} ${unit}`.padStart(10)}   at most ${target}${value > target ? ": MISSED" : ""}`,
    );
  }
}
