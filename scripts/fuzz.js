import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { runTool } from "./project.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  strict: false,
  options: {
    seconds: { type: "string", default: "30" },
    seed: { type: "string", default: String(randomInt(2 ** 30)) },
  },
});
const { seconds, seed, ...unknown } = values;
if (Object.keys(unknown).length > 0 || ![seconds, seed].every((value) => /^\d+$/.test(String(value)))) {
  console.error("Usage: npm run fuzz -- [--seconds FOR_EACH_PARSER] [--seed NUMBER] [PARSER…]");
  process.exit(1);
}

await import("./generate.js");
console.log(`Fuzzing each parser for ${seconds} s, from seed ${seed}`);
const files = positionals.map((parser) => `fuzz/${parser}.test.ts`);
runTool("vitest/vitest.mjs", ["run", "--config", "fuzz/vitest.config.ts", ...files], {
  stdout: true,
  env: { FUZZ_SECONDS: String(seconds), FUZZ_SEED: String(seed) },
});
