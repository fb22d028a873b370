import { expect, test } from "vitest";
import { drawStep } from "./draw";
import { recordedResults, termsOfRoll } from "./results";
import { LedgerBuilder } from "./testing/builder";
import { forge } from "./testing/forge";
import { verifyLedger } from "./verify";

const RULES = { system: "d20", version: 1, settings: { naturalSaves: true } };

/** Answers a call under d20, and returns the entries of the answers. */
function answerAll(log: LedgerBuilder, call: number) {
  return log.record(call, "call").sides.map(({ character }) => {
    const seq = log.answer(call, character);
    forge(log, seq, "roll", (roll) => (roll.rules = RULES));
    return seq;
  });
}

/** A tie-break as an operator could write it, with true dice for whatever request and step it states. */
function tieBreak({ second = "1d20*0", characters = ["a", "b"], step = "roll.2", nonce = "", times = 1 }) {
  const log = new LedgerBuilder();
  const call = log.call({ a: "1d20*0", b: second, c: "1d20*0-1" }, { opposed: true });
  const [first] = answerAll(log, call);
  log.contest(call);
  const record = log.record(call, "call");
  const sides = record.sides.filter(({ character }) => characters.includes(character));
  const repeats = Array.from({ length: times }, () => log.append({ ...record, sides, repeats: call }));

  const earlier = log.record(first!, "roll");
  const request = { ...earlier.request, nonce: nonce || earlier.request.nonce };
  const dice = drawStep({ ...log.secrets, ledger: log.ledger, step, request, formula: earlier.formula });
  const results = recordedResults({ ...earlier, ...dice }, { ...termsOfRoll(earlier), void: false });
  log.append({ ...earlier, ...dice, call: repeats[0]!, step, request, results }, { text: log.parts(first!).text });
  return log;
}

test.each([
  ["made honestly", {}, undefined],
  ["of a contest that was won", { second: "1d20*0+1" }, "contest"],
  ["that lets in a loser", { characters: ["a", "b", "c"] }, "contest"],
  ["that is made twice", { times: 2 }, "contest"],
  ["with a step of the server's choosing", { step: "roll.3" }, "step"],
  ["with a nonce of the server's choosing", { nonce: "luckier" }, "answer"],
])("D7: a tie-break %s", async (_, changes, code) => {
  expect((await verifyLedger(tieBreak(changes).file())).problems[0]?.code).toBe(code);
});

test("D21: an answer cannot become a save that the call did not ask for", async () => {
  const log = new LedgerBuilder();
  const [answer] = answerAll(log, log.call({ a: "1d20" }, { difficulty: 10 }));
  forge(log, answer!, "roll", (roll) => (roll.purpose = "save"));
  expect((await verifyLedger(log.file())).problems).toMatchObject([{ code: "answer", entry: answer }]);
});
