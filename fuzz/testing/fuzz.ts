import fc from "fast-check";
import { expect, test } from "vitest";
import { LOCALES } from "@/lib/locales";
import { Refusal } from "@/lib/refusal";
import { translatorFor } from "@/messages";
import { refusalMessage } from "@/messages/translate";

const SECONDS = Number(process.env.FUZZ_SECONDS);
const SEED = Number(process.env.FUZZ_SEED);
const LONGEST_SHRINKING = 120_000;

/** Holds every input to a check, which returns a word for how the input fared. */
export function property<T>(inputs: fc.Arbitrary<T>, check: (input: T) => unknown) {
  return (tally: Record<string, number>) =>
    fc.asyncProperty(inputs, async (input) => {
      const fate = String((await check(input)) ?? "passed");
      tally[fate] = (tally[fate] ?? 0) + 1;
    });
}

/**
 * Shares a parser's time among its properties. Inputs come in batches, each from the next seed, so that a find comes
 * again at once from its own seed, however fast the machine.
 */
export function fuzz(properties: Record<string, ReturnType<typeof property>>, batch = 200) {
  const share = (SECONDS * 1000) / Object.keys(properties).length;
  test.for(Object.entries(properties))("%s", async ([, propertyWith], { annotate }) => {
    const tally = {};
    const end = Date.now() + share;
    let seed = SEED;
    do {
      const options = { seed, numRuns: batch, interruptAfterTimeLimit: LONGEST_SHRINKING };
      const run = await fc.check(propertyWith(tally), options);
      if (run.failed) {
        const find = `${fc.stringify(run.counterexample?.[0])}\nAgain: npm run fuzz -- --seconds 0 --seed ${seed}`;
        throw new Error(find, { cause: run.errorInstance });
      }
      seed++;
    } while (Date.now() < end);
    await annotate(JSON.stringify(tally));
  });
}

export const REFUSED = "refused";

/** The work's result, or `REFUSED` if it was turned down in words that both languages have. */
export async function orRefused<T>(work: () => T | Promise<T>): Promise<T | typeof REFUSED> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A message that is missing, or lacks a value, comes out as its key.
    for (const locale of LOCALES) expect(refusalMessage(error, translatorFor(locale))).not.toMatch(/^[\w.]*$/);
    return REFUSED;
  }
}
