import { describe, expect, test } from "vitest";
import { PART_NAMES } from "./format";
import { fingerprint, publicKeys } from "./keys";
import { LedgerBuilder } from "./testing/builder";
import { forge } from "./testing/forge";
import { sampleLedger } from "./testing/sample";
import { verifyLedger } from "./verify";

describe("an honest ledger", () => {
  test("is sound with every kind of entry", async () => {
    const file = sampleLedger();
    expect(await verifyLedger(file)).toMatchObject({
      verdict: "sound",
      problems: [],
      counts: { verified: 10, sealed: 1, notCheckable: 1, unproved: 0, failed: 0 },
      serverSupplied: [{ entry: 1, supplied: ["nonce", "salt"] }],
      head: file.head,
    });
  });

  test("gives each roll as last amended", async () => {
    const log = new LedgerBuilder();
    const [amended, voided] = [log.roll("d20", { difficulty: 50, modifier: 3 }), log.roll("d20", { difficulty: 1 })];
    log.amend(amended, { difficulty: 50, adjustment: 100 });
    log.amend(amended, { difficulty: 2, adjustment: 1 });
    log.amend(voided, { difficulty: 1, void: true });

    const { rolls } = await verifyLedger(log.file());
    const { rolled } = log.record(amended, "roll");
    expect(rolls.get(amended)).toMatchObject({
      status: "verified",
      reason: "Climb the mast",
      rolled,
      difficulty: 2,
      void: false,
      results: [{ total: rolled.faces[0]! + 4, outcome: "success" }],
    });
    expect(rolls.get(voided)).toMatchObject({ void: true, results: [{ outcome: null, levels: 0 }] });
  });

  test("gives opposed rolls the outcomes of the latest contest", async () => {
    const log = new LedgerBuilder();
    const call = log.call({ mara: "d4+10", tomas: "d4" }, { opposed: true });
    const answers = [log.answer(call, "mara"), log.answer(call, "tomas")] as const;
    const outcomes = async () => {
      const { rolls, verdict } = await verifyLedger(log.file());
      expect(verdict).toBe("sound");
      return answers.map((seq) => rolls.get(seq)!.results[0]!.outcome);
    };

    expect(await outcomes()).toEqual([null, null]);
    log.contest(call);
    expect(await outcomes()).toEqual(["success", "failure"]);
    log.amend(answers[1], { adjustment: 20 });
    log.contest(call);
    expect(await outcomes()).toEqual(["failure", "success"]);
    log.amend(answers[1], { void: true });
    log.contest(call);
    expect(await outcomes()).toEqual(["success", null]);
    log.amend(answers[0], { void: true });
    log.contest(call);
    expect(await outcomes()).toEqual([null, null]);
  });

  test("reports a change of keys, and checks each roll under the key of its time", async () => {
    const log = new LedgerBuilder();
    const fingerprints = () => {
      const { vrfKey, signingKey } = publicKeys(log.secrets);
      return { vrf: fingerprint(vrfKey), signing: fingerprint(signingKey) };
    };
    log.roll("d20");
    const from = fingerprints();
    const entry = log.changeKeys();
    log.roll("d20");
    expect(await verifyLedger(log.file())).toMatchObject({
      verdict: "sound",
      firstKeys: from,
      keyChanges: [{ entry, from, to: fingerprints() }],
    });
  });
});

describe("closed parts", () => {
  test("erased text and names leave a roll verified", async () => {
    const log = new LedgerBuilder();
    const roll = log.roll("1o3d10+7", { difficulty: 15 });
    const file = log.file({ [roll]: ["record"] });
    expect(JSON.stringify(file)).not.toMatch(/Climb|Inés|Mara/);
    expect((await verifyLedger(file)).rolls.get(roll)).toMatchObject({ status: "verified", reason: null });
  });

  test("an outcome against a secret difficulty is not checkable until that is opened", async () => {
    const log = new LedgerBuilder();
    const roll = log.roll("1o3d10+30", { difficulty: 17, secret: true });
    const closed = (await verifyLedger(log.file({ [roll]: ["record", "text"] }))).rolls.get(roll);
    expect(closed).toMatchObject({ status: "notCheckable", difficulty: null, results: [{ levels: null }] });
    expect((await verifyLedger(log.file())).rolls.get(roll)).toMatchObject({ status: "verified", difficulty: 17 });
  });

  test("sealing any set of entries but the keys never fails", async () => {
    const log = new LedgerBuilder();
    const call = log.call({ mara: "d4+10", tomas: "d4" }, { opposed: true });
    log.answer(call, "mara");
    log.amend(log.answer(call, "tomas"), { adjustment: 20 });
    log.contest(call);
    log.reveal(call, "roll");

    const seqs = log.entries.slice(1).map(({ seq }) => seq);
    for (let set = 0; set < 2 ** seqs.length; set++) {
      const open = Object.fromEntries(seqs.map((seq, bit) => [seq, (set >> bit) & 1 ? [] : PART_NAMES]));
      expect((await verifyLedger(log.file(open), { only: [] })).problems).toEqual([]);
    }
  });

  test("sealed entries share no commitment, not even answers with their call", () => {
    const log = new LedgerBuilder();
    const call = log.call({ mara: "d20", tomas: "d20" }, { difficulty: 12, secret: true });
    log.answer(call, "mara");
    log.answer(call, "tomas");
    const commitments = log.entries.flatMap((entry) => Object.values(entry.commitments));
    expect(new Set(commitments).size).toBe(log.entries.length * PART_NAMES.length);
  });

  test("no part is disclosed without the record", () => {
    const log = new LedgerBuilder();
    const roll = log.roll("d20");
    expect(log.file({ [roll]: ["text", "names"] }).entries[roll]!.parts).toEqual({});
  });
});

describe("known heads", () => {
  const grown = (ledger?: string) => {
    const log = new LedgerBuilder(ledger);
    const heads = ["d4", "d6", "d8"].map((formula) => {
      log.roll(formula);
      return log.head();
    });
    return { log, knownHeads: heads };
  };

  test("pass when the log has only grown, also across a change of keys", async () => {
    const { log, knownHeads } = grown();
    log.changeKeys();
    expect((await verifyLedger(log.file(), { knownHeads })).verdict).toBe("sound");
  });

  test("show a shortened log", async () => {
    const { log, knownHeads } = grown();
    log.entries.pop();
    expect((await verifyLedger(log.file(), { knownHeads })).problems).toEqual([{ code: "shortened", entry: 3 }]);
  });

  test("show a rewritten log that is sound on its own", async () => {
    const { log, knownHeads } = grown();
    forge(log, 2, "roll", (roll) => (roll.roller = "account-2"));
    expect((await verifyLedger(log.file())).verdict).toBe("sound");
    expect(await verifyLedger(log.file(), { knownHeads })).toMatchObject({
      verdict: "altered",
      problems: [{ code: "rewritten", entry: 2 }],
      head: null,
    });
  });

  test("show another ledger", async () => {
    const { problems } = await verifyLedger(grown().log.file(), { knownHeads: grown("other").knownHeads });
    expect(problems).toEqual([{ code: "otherLedger", entry: null }]);
  });
});

test("`only` leaves out the other proofs and nothing else", async () => {
  const log = new LedgerBuilder();
  const [first, second] = [log.roll("d20"), log.roll("d20")];
  forge(log, second, "roll", (roll) => (roll.request.nonce = "another"));

  const report = await verifyLedger(log.file(), { only: [first] });
  expect(report).toMatchObject({ verdict: "sound", counts: { verified: 2, unproved: 1 } });
  expect([...report.rolls.values()].map(({ status }) => status)).toEqual(["verified", "unproved"]);
  expect((await verifyLedger(log.file(), { only: [second] })).problems).toEqual([{ code: "proof", entry: second }]);

  forge(log, second, "roll", (roll) => roll.results[0]!.total++);
  expect((await verifyLedger(log.file(), { only: [first] })).problems).toEqual([{ code: "results", entry: second }]);
});

test("progress is reported to the end, and each report is awaited", async () => {
  const log = new LedgerBuilder();
  const roll = log.roll("d20");
  while (log.entries.length < 40) log.reveal(roll, "roll");
  const events: string[] = [];
  await verifyLedger(log.file(), {
    async onProgress(done, total) {
      events.push(`${done}/${total}`);
      await new Promise((resolve) => setTimeout(resolve));
      events.push("rested");
    },
  });
  expect(events).toEqual(["16/40", "rested", "32/40", "rested", "40/40", "rested"]);
});
