// What an operator can do, who holds the keys: every file here has a whole chain and a good signature.
import { describe, expect, test } from "vitest";
import { parseFormula } from "@/lib/dice/parse";
import { rollFormula } from "@/lib/dice/roll";
import type { Parts } from "./format";
import { signHead } from "./head";
import { commitment } from "./parts";
import type { RollRecord } from "./records";
import type { ProblemCode } from "./report";
import { recordedResults } from "./results";
import { LedgerBuilder } from "./testing/builder";
import { forge } from "./testing/forge";
import { verifyLedger } from "./verify";

async function expectProblem(log: LedgerBuilder, code: ProblemCode, entry: number): Promise<void> {
  expect(await verifyLedger(log.file())).toMatchObject({ verdict: "altered", problems: [{ code, entry }] });
}

describe("a roll", () => {
  const loadDice = (roll: RollRecord) => {
    roll.rolled = rollFormula(roll.formula, () => 9);
    roll.results = recordedResults(roll, { modifier: 0, difficulty: 25, secretDifficulty: true, void: false });
  };
  const changeReason = (_: RollRecord, { text }: Parts) => (text.value!.reason = "Tie a knot");
  const changeDifficulty = (_: RollRecord, { secret }: Parts) => secret.value!.difficulty++;

  test.each<[string, ProblemCode, (roll: RollRecord, parts: Parts) => unknown]>([
    ["other dice, with results to match", "faces", loadDice],
    ["another total", "results", (roll) => roll.results[0]!.total++],
    ["another outcome", "results", (roll) => (roll.results[0]!.outcome = "critical")],
    ["levels against a secret", "results", (roll) => (roll.results[0]!.levels = 0)],
    ["another prepared formula", "formula", (roll) => (roll.formula = parseFormula("1o3d10 high+5"))],
    ["another modifier", "proof", (roll) => roll.request.action.modifier++],
    ["another nonce", "proof", (roll) => (roll.request.nonce += "0")],
    ["another reason", "request", changeReason],
    ["another secret difficulty", "request", changeDifficulty],
    [
      "another secret difficulty, in its request too",
      "proof",
      (roll, parts) => {
        changeDifficulty(roll, parts);
        roll.request.secret = commitment("secret", parts.secret);
      },
    ],
    ["a call that comes later", "reference", (roll) => (roll.call = 2)],
    ["a call that is no call", "reference", (roll) => (roll.call = 0)],
  ])("with %s", async (_, code, change) => {
    const log = new LedgerBuilder();
    const seq = log.roll("1o3d10+5", { difficulty: 25, secret: true });
    forge(log, seq, "roll", change);
    await expectProblem(log, code, seq);
  });

  test("with another total, when its difficulty is closed", async () => {
    const log = new LedgerBuilder();
    const entry = log.roll("d20", { difficulty: 10, secret: true });
    forge(log, entry, "roll", (roll) => roll.results[0]!.total++);
    expect((await verifyLedger(log.file({ [entry]: ["record"] }))).problems).toEqual([{ code: "results", entry }]);
  });

  test("with a secret difficulty that its request did not have", async () => {
    const log = new LedgerBuilder();
    const seq = log.roll("d20");
    forge(log, seq, "roll", (_, { secret }) => (secret.value = { difficulty: 5 }));
    await expectProblem(log, "secret", seq);
  });

  test("under a step of the server's choosing", async () => {
    const log = new LedgerBuilder();
    await expectProblem(log, "step", log.roll("d20", { step: "roll.2" }));
  });

  test("drawn twice", async () => {
    const log = new LedgerBuilder();
    const parts = log.parts(log.roll("d20"));
    await expectProblem(log, "drawnTwice", log.append(parts.record.value, parts));
  });

  test("on a used nonce, also under new keys", async () => {
    const log = new LedgerBuilder();
    log.roll("d20", { nonce: "0123456789abcdef" });
    log.changeKeys();
    await expectProblem(log, "nonceReused", log.roll("d20", { nonce: "0123456789abcdef" }));
  });

  test("proved with a key that is no longer in force", async () => {
    const log = new LedgerBuilder();
    const { vrfSecret } = log.secrets;
    log.changeKeys();
    log.secrets = { ...log.secrets, vrfSecret };
    await expectProblem(log, "proof", log.roll("d20"));
  });

  test("under unknown rules is unreadable, since a newer version may know them", async () => {
    const log = new LedgerBuilder();
    const entry = log.roll("d20");
    forge(log, entry, "roll", (roll) => (roll.rules.version = 99));
    const problems = [{ code: "unknownRules", entry }];
    expect(await verifyLedger(log.file())).toMatchObject({ verdict: "unreadable", problems });
  });
});

describe("an amendment", () => {
  test("whose results do not follow", async () => {
    const log = new LedgerBuilder();
    const seq = log.amend(log.roll("d20", { difficulty: 10 }), { difficulty: 30 });
    forge(log, seq, "amendment", ({ results }) => (results[0]!.outcome = "success"));
    await expectProblem(log, "results", seq);
  });

  test("of what is not a roll", async () => {
    const log = new LedgerBuilder();
    const seq = log.amend(log.roll("d20"), { void: true });
    forge(log, seq, "amendment", (amendment) => (amendment.roll = 0));
    await expectProblem(log, "reference", seq);
  });
});

describe("an answer", () => {
  const answered = (secret = false) => {
    const log = new LedgerBuilder();
    const call = log.call({ mara: "d20+2" }, { difficulty: 12, secret });
    return { log, call, answer: log.answer(call, "mara") };
  };

  test.each([
    ["formula", { formula: parseFormula("d20+3") }],
    ["modifier", { modifier: 1 }],
    ["character", { character: "tomas" }],
  ])("with a %s that was not called for", async (_, side) => {
    const { log, call, answer } = answered();
    forge(log, call, "call", ({ sides }) => Object.assign(sides[0]!, side));
    await expectProblem(log, "answer", answer);
  });

  test("against another difficulty", async () => {
    const { log, call, answer } = answered();
    forge(log, call, "call", (record) => (record.difficulty = 13));
    await expectProblem(log, "answer", answer);
  });

  test("against another secret difficulty, though both are closed", async () => {
    const { log, call, answer } = answered(true);
    forge(log, call, "call", (_, { secret }) => secret.value!.difficulty++);
    const { problems } = await verifyLedger(log.file({ [call]: ["record"], [answer]: ["record"] }));
    expect(problems).toEqual([{ code: "answer", entry: answer }]);
  });

  test("given twice", async () => {
    const { log, call } = answered();
    await expectProblem(log, "answeredTwice", log.answer(call, "mara"));
  });
});

describe("a contest", () => {
  const contested = () => {
    const log = new LedgerBuilder();
    const call = log.call({ mara: "d4+20", tomas: "d4+10", ines: "d4" }, { opposed: true });
    for (const character of ["mara", "tomas", "ines"]) log.answer(call, character);
    return { log, call, contest: log.contest(call) };
  };

  test("with another winner", async () => {
    const { log, contest } = contested();
    forge(log, contest, "contest", ({ sides }) => (sides[1]!.outcome = "success"));
    await expectProblem(log, "contest", contest);
  });

  test("with a tie that was none", async () => {
    const { log, contest } = contested();
    forge(log, contest, "contest", (record) => (record.tie = true));
    await expectProblem(log, "contest", contest);
  });

  test("that leaves out the best answer", async () => {
    const { log, contest } = contested();
    forge(log, contest, "contest", ({ sides }) => {
      sides.shift();
      sides[0]!.outcome = "success";
    });
    await expectProblem(log, "contest", contest);
  });

  test("over a call that was not opposed", async () => {
    const { log, call, contest } = contested();
    forge(log, call, "call", (record) => (record.opposed = false));
    await expectProblem(log, "contest", contest);
  });
});

describe("keys", () => {
  test("changed without the outgoing key's signature", async () => {
    const log = new LedgerBuilder();
    const seq = log.changeKeys();
    forge(log, seq, "keys", (keys) => (keys.previousHead = signHead(log.secrets.signingSecret, keys.previousHead!)));
    await expectProblem(log, "keyChange", seq);
  });

  test("changed over a history that the outgoing key did not sign", async () => {
    const log = new LedgerBuilder();
    const roll = log.roll("d20");
    const seq = log.changeKeys();
    forge(log, roll, "roll", (record) => (record.roller = "account-2"));
    await expectProblem(log, "keyChange", seq);
  });

  const identity = "01".padEnd(64, "0");

  test("for dice, of small order", async () => {
    const log = new LedgerBuilder();
    forge(log, 0, "keys", (keys) => (keys.vrfKey = identity));
    expect((await verifyLedger(log.file())).problems[0]).toEqual({ code: "keys", entry: 0 });
  });

  test("for signing, of small order, under which one signature fits every head", async () => {
    const log = new LedgerBuilder();
    forge(log, 0, "keys", (keys) => (keys.signingKey = identity));
    const file = log.file();
    file.head.signature = identity.padEnd(128, "0");
    expect((await verifyLedger(file)).problems).toEqual([{ code: "signature", entry: null }]);
  });
});
