import { setImmediate } from "node:timers/promises";

// The database answers without ever letting another request in, so long work has to step aside by itself.
// A page needs many turns of the event loop, and waits this long for each.
const TURN_MS = 5;

/** Returns a function to await often in long work: it lets other requests run when this one has had its turn. */
export function takingTurns(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
