import fc from "fast-check";
import { expect } from "vitest";
import { ruleSystem, SYSTEM_IDS } from "@/lib/rules/registry";
import { diffSheets } from "@/lib/rules/sheets/diff";
import { namedWarnings, readSheet, readyCharacters, scoresOf } from "@/lib/rules/sheets/sheet";
import { exportSheet, importSheet } from "@/lib/rules/sheets/transfer";
import { translatorFor } from "@/messages";
import { say, scoped } from "@/messages/translate";
import { byteChanges, noting, valueChanges, withBytesChanged, withValuesChanged } from "./testing/damage";
import { fuzz, orRefused, property, REFUSED } from "./testing/fuzz";

const t = translatorFor("en");
const FILES = SYSTEM_IDS.flatMap((system) => {
  const rules = { system, version: ruleSystem(system).version, settings: {} };
  const blank = { name: "Ana", description: "", sheet: readSheet(rules, undefined) };
  return [blank, ...readyCharacters(rules, scoped(t, "rules"))].map((one) => ({
    rules,
    text: exportSheet(rules, one),
  }));
});
const files = fc.noBias(fc.nat(FILES.length - 1));

async function expectRefusedOrUsable(rules, file) {
  const character = await orRefused(() => importSheet(rules, file));
  if (character === REFUSED) return REFUSED;
  const saved = exportSheet(rules, character);
  expect(saved, "text that a database cannot hold").not.toMatch(/(?<!\\)(\\\\)*\\u(0000|d[89a-f])/);
  expect(importSheet(rules, saved)).toEqual(character);
  for (const { text } of namedWarnings(rules, character.sheet)) expect(say(text, t)).not.toMatch(/^rules\./);
  scoresOf(rules, [character.sheet]);
  expect(diffSheets(rules, character.sheet, character.sheet)).toEqual([]);
}

fuzz({
  "a file with other bytes is refused, or saves and opens again the same": property(
    fc.tuple(files, byteChanges),
    ([index, changes]) =>
      expectRefusedOrUsable(FILES[index].rules, withBytesChanged(Buffer.from(FILES[index].text), changes)),
  ),

  "so is a file with other values": property(fc.tuple(files, valueChanges), ([index, changes]) => {
    const { json, notes } = withValuesChanged(JSON.parse(FILES[index].text), changes);
    return noting(notes, () => expectRefusedOrUsable(FILES[index].rules, JSON.stringify(json)));
  }),
});
