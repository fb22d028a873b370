import { createTranslator } from "use-intl/core";
import { describe, expect, test } from "vitest";
import en from "@/messages/en/verify.json";
import es from "@/messages/es/verify.json";
import { ALTERED_CODES, emptyReport, type Problem, UNREADABLE_CODES, verdictOf } from "./report";
import { describeReport, type Translate } from "./report-text";
import { sampleLedger } from "./testing/sample";
import { verifyLedger } from "./verify";

describe.each(Object.entries({ en, es }))("in %s", (locale, messages) => {
  const onError = (error: Error) => expect.fail(error.message);
  const t = createTranslator({ locale, messages, onError }) as Translate;
  const describeProblems = (problems: Problem[]) =>
    describeReport({ ...emptyReport(), verdict: verdictOf(problems), problems }, t);

  test("every problem has a message of its own", () => {
    const codes = [...UNREADABLE_CODES, ...ALTERED_CODES];
    expect(Object.keys(messages.problems)).toEqual(codes);
    expect(new Set(codes.map((code) => describeProblems([{ code, entry: 7 }])[1])).size).toBe(codes.length);
  });

  test("a long list of problems is cut, and the rest counted", () => {
    const lines = describeProblems(Array.from({ length: 53 }, (_, index) => ({ code: "proof", entry: 1200 + index })));
    expect(lines).toHaveLength(22);
    expect(lines[1]).toContain("1200");
    expect(lines.at(-1)).toContain("33");
  });

  test("a sound ledger gets a line for each thing that the reader should know", async () => {
    const report = await verifyLedger(sampleLedger(), { only: [1, 5] });
    const lines = describeReport(report, t);
    expect(lines).toHaveLength(8);
    expect(lines[0]).toBe(messages.verdict.sound);
    expect(lines.at(-1)).toContain(report.keyChanges[0]!.to.vrf);
  });
});
