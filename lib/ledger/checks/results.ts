import { sameJson } from "../canonical";
import type { Result, RollRecord } from "../records";
import { recordedResults, type Terms } from "../results";
import { demand } from "./fault";
import type { Passed } from "./history";

/** Against a closed difficulty, all but the outcomes is still checked. */
export function checkResults(claimed: Result[], roll: RollRecord, terms: Terms): Passed {
  const closed = terms.secretDifficulty && terms.difficulty === null && !terms.void;
  const checkable = closed ? claimed.map((result) => ({ ...result, outcome: null })) : claimed;
  demand(sameJson(checkable, recordedResults(roll, terms)), "results");
  return closed ? "notCheckable" : "verified";
}
