import { sameJson } from "../canonical";
import { sealCommitment } from "../parts";
import type { CallRecord, RollRecord } from "../records";
import { readDifficulty } from "./difficulty";
import { demand } from "./fault";
import type { History, KnownCall, OpenEntry, Passed } from "./history";

export function checkCall(record: CallRecord, entry: OpenEntry, history: History): Passed {
  readDifficulty(record, entry);
  history.calls.set(entry.seq, { record, entry, answers: new Map() });
  return "verified";
}

export function checkAnswer(answer: RollRecord, { record: call, entry, answers }: KnownCall): void {
  const { action, secret } = answer.request;
  demand(action.kind === "formula", "answer");
  const side = call.sides.find(({ character }) => character === answer.character);
  demand(side && sameJson(side.formula, action.formula) && side.modifier === action.modifier, "answer");
  demand(answer.scene === call.scene && action.difficulty === call.difficulty, "answer");

  const sealed = secret && sealCommitment(entry.parts.record.salt, secret);
  demand(sealed === (call.secretDifficulty ? entry.commitments.secret : null), "answer");
  demand(![...answers.values()].some(({ record }) => record.character === answer.character), "answeredTwice");
}
