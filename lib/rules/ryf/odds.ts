import type { Formula } from "@/lib/dice/formula";
import { chanceOfAtLeast, without } from "@/lib/dice/odds/distribution";
import { totalsOf } from "@/lib/dice/odds/totals";
import { everyThrow } from "@/lib/dice/trio";
import type { Odds, Settings } from "../contract";
import { plainRules } from "../plain";
import { FAILING_FACE, firstTrio, isFumble } from "./checks";
import { criticalMargin } from "./settings";

export function odds(prepared: Formula, target: number, settings: Settings): Odds | null {
  const trio = firstTrio(prepared);
  if (!trio) return plainRules.odds(prepared, target, settings);

  // R3: the term is worth 1 exactly when its first throw keeps a 1, and no total then succeeds.
  const totals = totalsOf(prepared, (term, values) => (term === trio ? without(values, FAILING_FACE) : values));
  if (!totals) return null;
  const throws = everyThrow(trio.keep);
  return {
    success: chanceOfAtLeast(totals, target),
    critical: chanceOfAtLeast(totals, target + criticalMargin(settings)),
    fumble: throws.filter((thrown) => isFumble(thrown, trio.keep)).length / throws.length,
  };
}
