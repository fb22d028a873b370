import { expect, test } from "vitest";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { refuseMisspelt } from "./misspelt";

const KNOWN = ["q", "text", "notes", "audience", "hidden", "secretDifficulty"];

test.each([
  ["Hidden", "hidden"],
  ["hidden ", "hidden"],
  ["audiance", "audience"],
  ["note", "notes"],
  ["secret_difficulty", "secretDifficulty"],
])("%j is refused as a slip for %j", (field, meant) => {
  const refused = refusalOf(() => refuseMisspelt(KNOWN, { text: "", [field]: true }));
  expect(refused).toMatchObject({ code: "misspeltField", field, values: { meant } });
});

test.each([{ id: "1", url: "/", html: "", _: "1" }, { text: "", next: "" }, null])("%j has no slip", (input) => {
  expect(() => refuseMisspelt(KNOWN, input)).not.toThrow();
});
