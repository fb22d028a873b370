import { run } from "./project.js";
import { buildCli, bundle } from "./steps.js";

await buildCli();
await bundle("bench/main.ts", "dist/bench");
run(process.execPath, ["dist/bench/main.js", ...process.argv.slice(2)], { stdout: true });
