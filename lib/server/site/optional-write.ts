import { logFailure } from "./log";
import { outageOf } from "./outage";

/** For a write made in the course of reading, which must go on while the disk is full. */
export async function unlessDiskFull(write: Promise<unknown>): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (outageOf(error) !== "diskFull") throw error;
    logFailure("A reader's write was skipped", error);
  }
}
