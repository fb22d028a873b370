import { buildSite } from "./steps.js";

await buildSite();
// In this process, so that a signal to it reaches the server.
process.argv.splice(2, 0, "serve");
await import("../bin/bitacora.js");
