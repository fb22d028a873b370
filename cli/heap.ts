import { setFlagsFromString } from "node:v8";

/**
 * On a machine with memory to spare, V8 lets garbage reach several times the size of what is alive before it collects.
 * Any sustained work, such as an export, would then take hundreds of megabytes that it has no use for.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
