import { expect, test } from "vitest";
import { Portrait } from "./portrait";

test.each([
  ["Uxía Rial", "U"],
  ["El contrabandista", "C"],
  ["the Widow", "W"],
  ["Elías", "E"],
  ["A", "A"],
  ["«ñu»", "Ñ"],
])("the flag of %j bears %s", (name, initial) => expect(Portrait({ name }).props["data-initial"]).toBe(initial));
