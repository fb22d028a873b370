import { setFlagsFromString } from "node:v8";

/** V8 is set up for a machine with memory to spare. These must come before the database is opened. */
export function keepMemorySmall(): void {
  // It would let garbage reach several times the size of what is alive, and an export take hundreds of megabytes.
  setFlagsFromString("--heap-growing-percent=30");
  // About 30 MB less under load, for 6% of the speed.
  setFlagsFromString("--optimize-for-size");
  // Optimising Prisma's query compiler takes 80 MB, and it runs only the first time that a query is met.
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
}
