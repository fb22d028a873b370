import type { AmendmentRecord, DecisionRecord } from "../records";
import { termsOfRoll } from "../results";
import { readDifficulty } from "./difficulty";
import { type History, type OpenEntry, type Passed, weakest } from "./history";
import { checkResults } from "./results";

export function checkAmendment(record: AmendmentRecord | DecisionRecord, entry: OpenEntry, history: History): Passed {
  const difficulty = readDifficulty(record, entry);
  const roll = history.canFollow(entry, record.roll, "roll") && history.rolls.get(record.roll);
  if (!roll) return "notCheckable";

  const { adjustment, results } = record;
  const modifier = termsOfRoll(roll.record).modifier + adjustment;
  const status = checkResults(results, roll.record, { ...difficulty, modifier, void: record.void });
  Object.assign(roll.state, difficulty, { adjustment, results, void: record.void });
  roll.state.status = weakest(roll.state.status, status);
  return status;
}
