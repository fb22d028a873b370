import { expect, test } from "vitest";
import { z } from "zod";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { audience, line, parseInput, wholeNumber } from "./input";

const schema = z.object({
  title: line(5).min(1),
  difficulty: wholeNumber.optional(),
  kind: z.enum(["a", "b"]).optional(),
  notes: z.array(z.object({ audience })).max(1).optional(),
});

test.each([
  [{ title: undefined }, "title", "required", {}],
  [{ title: " \u200B" }, "title", "required", {}],
  [{ title: "abcdef" }, "title", "tooLong", { limit: 5 }],
  [{ title: 1 }, "title", "invalidValue", {}],
  [{ difficulty: 1.5 }, "difficulty", "notAWholeNumber", {}],
  [{ difficulty: "15" }, "difficulty", "wrongType", {}],
  [{ difficulty: NaN }, "difficulty", "notAWholeNumber", {}],
  [{ difficulty: 1_000_001 }, "difficulty", "tooHigh", { limit: 1_000_000 }],
  [{ difficulty: -1_000_001 }, "difficulty", "tooLow", { limit: -1_000_000 }],
  [{ kind: "c" }, "kind", "notAnOption", { options: "a, b" }],
  [{ notes: [{}] }, "notes.0.audience", "audienceRequired", {}],
  [{ notes: [{ audience: "all" }] }, "notes.0.audience", "audienceRequired", {}],
  [{ notes: [{ audience: [] }, { audience: [] }] }, "notes", "tooManyItems", { limit: 1 }],
])("%j is refused beside %s as %s", (input, field, code, values) => {
  const refused = refusalOf(() => parseInput(schema, { title: "ok", ...input }));
  expect(refused).toMatchObject({ kind: "invalid", field, code, values });
});

test("the other wrong fields come with the first, up to 30 in all", () => {
  const refused = refusalOf(() => parseInput(schema, { title: "", difficulty: 1.5, kind: "c" }));
  expect([refused, ...refused.others].map(({ field }) => field)).toEqual(["title", "difficulty", "kind"]);
  expect(refusalOf(() => parseInput(z.array(wholeNumber), Array(500).fill("x"))).others).toHaveLength(29);
});
