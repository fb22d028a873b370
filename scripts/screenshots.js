import { findBrowser } from "./browser.js";
import { runTool } from "./project.js";
import { buildSite } from "./steps.js";

await buildSite();
const env = { BITACORA_BROWSER: await findBrowser() };
runTool("@playwright/test/cli.js", ["test", "--config=e2e/screenshots"], { stdout: true, env });
