import { generate } from "./steps.js";

await generate();
