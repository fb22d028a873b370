import { findBrowser } from "./browser.js";
import { runTool } from "./project.js";
import { buildSite } from "./steps.js";

await buildSite();
const browser = await findBrowser();
runTool("vitest/vitest.mjs", ["run"], { stdout: true });
runTool("@playwright/test/cli.js", ["test"], { stdout: true, env: { BITACORA_BROWSER: browser } });
