import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, runTool } from "./project.js";
import { generate } from "./steps.js";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const folder = `lib/server/releases/cases/${version}`;

if (existsSync(join(root, folder)) && !process.argv.includes("--replace")) {
  console.error(`${folder} exists. Raise the version in package.json or, if ${version} is unreleased, add --replace.`);
  process.exit(1);
}
await generate();
runTool("vitest/vitest.mjs", ["run", "--config", "lib/server/releases/testing/vitest.config.ts"]);
console.log(`Wrote ${folder}.`);
