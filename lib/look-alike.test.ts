import { expect, test } from "vitest";
import { lookOf } from "./look-alike";

test.each([
  ["Ana", "\u0410n\u0430"],
  ["Ana María", "ana_maria."],
  ["Gloria", "GI0ria"],
  ["Tom", "\u03A4\u03BF\u041C"],
])("%s and %s are alike", (one, other) => expect(lookOf(other)).toBe(lookOf(one)));

test.each([
  ["Ana", "Anna"],
  ["player2", "player3"],
  ["山田", "山本"],
  ["Жанна", "Анна"],
])("%s and %s are not", (one, other) => expect(lookOf(other)).not.toBe(lookOf(one)));
