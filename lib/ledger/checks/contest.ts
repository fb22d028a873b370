import type { ContestRecord } from "../records";
import { contestOutcome, type Contestant, tiedSides } from "../results";
import { demand } from "./fault";
import { type History, type KnownRoll, type OpenEntry, type Passed, weakest } from "./history";

export function checkContest(record: ContestRecord, entry: OpenEntry, history: History): Passed {
  const call = history.canFollow(entry, record.call, "call") ? history.calls.get(record.call) : undefined;
  const readable = record.sides.filter(({ roll }) => history.canFollow(entry, roll, "roll"));
  const sides = readable.flatMap(({ roll }) => history.rolls.get(roll) ?? []);
  demand(new Set(record.sides.map(({ roll }) => roll)).size === record.sides.length, "contest");
  demand(call?.record.opposed !== false && sides.every((side) => side.record.call === record.call), "contest");

  let status: Passed = "notCheckable";
  if (call && sides.length === record.sides.length) {
    const standing = [...call.answers.values()].filter(({ state }) => !state.void);
    const complete = standing.length === sides.length && standing.every((answer) => sides.includes(answer));
    if (complete && followsFrom(sides, record)) status = "verified";
    // A sealed entry since the first answer may be an amendment that accounts for the difference.
    else demand(history.lastUnread > Math.min(...call.answers.keys()), "contest");
  }

  if (call) {
    const tied = status === "verified" ? tiedSides(contestants(sides)).map(({ roll }) => roll.character) : null;
    call.contest = { tie: record.tie, tied };
  }

  for (const { roll, outcome } of readable) {
    const state = history.rolls.get(roll)?.state;
    if (!state) continue;
    state.results = state.results.map((result, repeat) => (repeat === 0 ? { ...result, outcome } : result));
    state.status = weakest(state.status, status);
  }
  return status;
}

function contestants(sides: KnownRoll[]): Contestant[] {
  return sides.map(({ record: roll, state: { adjustment } }) => ({ roll, adjustment }));
}

function followsFrom(sides: KnownRoll[], record: ContestRecord): boolean {
  const { outcomes, tie } = contestOutcome(contestants(sides));
  return tie === record.tie && record.sides.every(({ outcome }, index) => outcome === outcomes[index]);
}
