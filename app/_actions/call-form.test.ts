import { expect, test } from "vitest";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { FormFields } from "@/lib/form-fields";
import { type Refusal, withFieldsRenamed } from "@/lib/refusal";
import { callInput } from "@/lib/server/calls/inputs";
import { parseInput } from "@/lib/server/input";
import { fieldInCallForm, readCallForm } from "./call-form";

const [ANA, BRUNO] = ["a".repeat(20), "b".repeat(20)];

function wrongFields(values: Record<string, string[]>): (string | undefined)[] {
  const fields = FormFields.of({ sides: [ANA, BRUNO], ...values });
  const refused = refusalOf(() => parseInput(callInput, { key: "k".repeat(32), ...readCallForm(fields) }));
  const renamed = withFieldsRenamed(refused, (field) => fieldInCallForm(fields, field)) as Refusal;
  return [renamed, ...renamed.others].map(({ field }) => field);
}

test("every wrong field of a call is named as the form names it", () => {
  const modifiers = { [`modifier.${ANA}`]: ["two"], [`modifier.${BRUNO}`]: ["three"] };
  expect(wrongFields({ reason: ["Notice"], ...modifiers, difficulty: ["hard"] })).toEqual([
    ...Object.keys(modifiers),
    "difficulty",
  ]);
  expect(wrongFields(modifiers)).toEqual(["reason", ...Object.keys(modifiers)]);
});

test("a wrong formula is the shared one, unless that side has its own", () => {
  const fields = FormFields.of({ sides: [ANA, BRUNO], [`formula.${BRUNO}`]: ["2d"] });
  expect(fieldInCallForm(fields, "sides.0.formula")).toBe("formula");
  expect(fieldInCallForm(fields, "sides.1.formula")).toBe(`formula.${BRUNO}`);
});
