import { sameJson } from "../canonical";
import { sealCommitment } from "../parts";
import type { CallRecord, RollRecord } from "../records";
import { readDifficulty } from "./difficulty";
import { demand } from "./fault";
import type { History, KnownCall, OpenEntry, Passed } from "./history";

export function checkCall(record: CallRecord, entry: OpenEntry, history: History): Passed {
  readDifficulty(record, entry);
  const { repeats } = record;
  const tied = repeats !== undefined && history.canFollow(entry, repeats, "call") && history.calls.get(repeats);
  if (tied) checkRepeat(record, tied);
  const attempt = repeats === undefined ? 1 : tied && tied.attempt ? tied.attempt + 1 : null;
  history.calls.set(entry.seq, { record, entry, answers: new Map(), attempt });
  return repeats === undefined || (tied && tied.contest?.tied) ? "verified" : "notCheckable";
}

/** Only a tie is rolled again, only once, and by just those who tied, on the same terms. */
function checkRepeat(record: CallRecord, earlier: KnownCall): void {
  const { contest, repeated } = earlier;
  demand(contest?.tie && !repeated && record.opposed && record.scene === earlier.record.scene, "contest");
  const due = contest.tied ?? record.sides.map(({ character }) => character);
  const sides = earlier.record.sides.filter(({ character }) => due.includes(character));
  demand(sides.length > 1 && sameJson(sides, record.sides), "contest");
  earlier.repeated = true;
}

export function checkAnswer(answer: RollRecord, { record: call, entry, answers }: KnownCall, { calls }: History): void {
  const { action, secret } = answer.request;
  demand(action.kind === "formula", "answer");
  const side = call.sides.find(({ character }) => character === answer.character);
  demand(side && sameJson(side.formula, action.formula) && side.modifier === action.modifier, "answer");
  demand(side.purpose === answer.purpose, "answer");
  demand(answer.scene === call.scene && action.difficulty === call.difficulty, "answer");

  const sealed = secret && sealCommitment(entry.parts.record.salt, secret);
  demand(sealed === (call.secretDifficulty ? entry.commitments.secret : null), "answer");
  demand(![...answers.values()].some(({ record }) => record.character === answer.character), "answeredTwice");

  // A request of the server's own making would let it choose who wins the tie.
  const tied = call.repeats === undefined ? [] : [...(calls.get(call.repeats)?.answers.values() ?? [])];
  const earlier = tied.find(({ record }) => record.character === answer.character)?.record;
  demand(!earlier || sameJson(earlier.request, answer.request), "answer");
}
