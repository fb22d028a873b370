import { buildCli, buildSite } from "./steps.js";

await (process.argv[2] === "serve" && !process.argv.includes("--help") ? buildSite() : buildCli());
await import("../bin/bitacora.js");
