import fc from "fast-check";
import { expect, test } from "vitest";
import { jumbles, RUNS } from "./testing/texts";
import { wordDiff } from "./word-diff";

test.each([
  ["Él cantó ya", "Él cantará ya", ["same Él ", "removed cantó", "added cantará", "same  ya"]],
  ["un adio\u0301s", "un adio\u0301ses", ["same un ", "removed adio\u0301s", "added adio\u0301ses"]],
  ["", "a", ["added a"]],
  ["", "", []],
])("%j to %j", (before, after, pieces) => {
  expect(wordDiff(before, after).map(({ kind, text }) => `${kind} ${text}`)).toEqual(pieces);
});

test("falls back to sentences, then to the whole text", () => {
  const kinds = (before: string, after: string) => wordDiff(before, after).map((piece) => piece.kind);
  expect(kinds(`Igual.${" a".repeat(9000)}`, `Igual.${" b".repeat(9000)}`)).toEqual(["same", "removed", "added"]);
  expect(kinds("a\n".repeat(25_000), "b\n".repeat(25_000))).toEqual(["removed", "added"]);
});

test("its pieces rebuild both versions", () => {
  fc.assert(
    fc.property(jumbles, jumbles, (before, after) => {
      const pieces = wordDiff(before, after);
      const without = (kind: string) => pieces.flatMap((piece) => (piece.kind === kind ? [] : piece.text)).join("");
      expect([without("added"), without("removed")]).toEqual([before, after]);
    }),
    RUNS,
  );
});
