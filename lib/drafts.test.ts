import { expect, test } from "vitest";
import { isBlank, joined } from "./drafts";

const blank = { key: "k", text: "", notes: "", speaker: "none", alias: "", audience: "everyone", privateNotes: [] };

test.each([
  [{ text: " \n", privateNotes: [{ text: " ", audience: [] }] }, true],
  [{ notes: "x" }, false],
  [{ privateNotes: [{ text: "x", audience: [] }] }, false],
])("a draft with %j is blank: %s", (fields, expected) => expect(isBlank({ ...blank, ...fields })).toBe(expected));

test.each([
  ["everyone", "everyone", "everyone"],
  ["everyone", ["a"], ["a"]],
  [["a", "b"], ["b", "c"], ["b"]],
  [["a"], ["b"], []],
])("drafts for %j and %j join into one for %j", (one, other, audience) => {
  const both = joined({ ...blank, text: "One", audience: one }, { ...blank, text: "Two", audience: other });
  expect(both).toMatchObject({ text: "One\n\nTwo", notes: "", audience });
});
