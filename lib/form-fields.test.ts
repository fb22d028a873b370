import { expect, test } from "vitest";
import { FormFields } from "./form-fields";

test.each([
  [{ who: ["everyone"] }, "everyone"],
  [{ who: ["everyone"], "who.to": ["a"] }, ["a"]],
  [{ who: ["some"], "who.to": ["a", "b"] }, ["a", "b"]],
  [{ who: ["some"] }, []],
  [{ who: ["Everyone"] }, []],
  [{}, []],
])("the audience of %j is %j", (values, audience) => expect(FormFields.of(values).audience("who")).toEqual(audience));

test("values come in the types that the schemas expect, present or not", () => {
  const fields = FormFields.of({ text: ["a\r\nb", "second"], on: ["on"], number: ["− 2"], blank: [""] });
  expect(fields.texts("text", "absent")).toEqual({ text: "a\nb", absent: "" });
  expect(["on", "blank", "absent"].map((name) => fields.flag(name))).toEqual([true, false, false]);
  expect(["number", "blank", "on"].map((name) => fields.number(name))).toEqual([-2, undefined, NaN]);
});

test("a file is never text, and an empty one is no file", () => {
  const data = new FormData();
  data.set("map", new File(["x"], "map.png"));
  data.set("none", new File([], ""));
  data.set("text", "x");
  const fields = new FormFields(data);
  expect(["map", "none", "text"].map((name) => fields.file(name)?.name)).toEqual(["map.png", undefined, undefined]);
  expect(fields.text("map")).toBe("");
});

test("a form is filled in again without its passwords or the framework's fields", () => {
  const fields = FormFields.of({ to: ["a", "b"], password: ["x"], newPassword: ["x"], $ACTION_ID: ["x"] });
  expect(fields.values()).toEqual({ to: ["a", "b"] });
});
