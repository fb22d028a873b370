import { findBrowser } from "./browser.js";
import { run } from "./project.js";
import { buildSite, bundle } from "./steps.js";

await buildSite();
await bundle("bench/main.ts", "dist/bench");
const env = { BITACORA_BROWSER: await findBrowser() };
run(process.execPath, ["dist/bench/main.js", ...process.argv.slice(2)], { stdout: true, env });
