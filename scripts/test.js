import { findBrowser } from "./browser.js";
import { run, runTool } from "./project.js";
import { buildSite } from "./steps.js";

const long = process.argv.includes("--long");

await buildSite();
const browser = await findBrowser();
if (long) {
  runTool("vitest/vitest.mjs", ["run", "lib/rules/game/contract"], { stdout: true, env: { BITACORA_GAMES: "6" } });
  run(process.execPath, ["scripts/fuzz.js", "--seconds", "20"], { stdout: true });
} else runTool("vitest/vitest.mjs", ["run"], { stdout: true });
runTool("@playwright/test/cli.js", ["test", "--project=secrecy", `--project=${long ? "long" : "journeys"}`], {
  stdout: true,
  env: { BITACORA_BROWSER: browser, ...(long && { BITACORA_MATRIX: "full" }) },
});
