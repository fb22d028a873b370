import { expect, test } from "vitest";
import { shorten } from "./shorten";

test.each([
  ["The tide\n turns", "The tide turns"],
  ["The tide turns at last", "The tide turns…"],
  ["a".repeat(20), `${"a".repeat(15)}…`],
  ["😀".repeat(10), `${"😀".repeat(7)}…`],
])("%j is shortened to %j", (text, short) => expect(shorten(text, 16)).toBe(short));
