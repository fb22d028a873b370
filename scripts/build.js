import { buildSite } from "./steps.js";

await buildSite();
