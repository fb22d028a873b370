import { expect, test } from "vitest";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { keepPictures, picturesOf } from "../fields/pictures";
import { GameTable } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import { diffSheets } from "./diff";
import { readSheet, sheetFields } from "./sheet";
import { exportSheet, importSheet } from "./transfer";

const { rules } = new GameTable("ryf");

test("reads values as forms and people write them", () => {
  const sheet = readSheet(rules, {
    "\uFEFFPHYSIQUE ": " + 7",
    dexterity: "",
    talent: "  Tele\u0301pata ",
    "weapons.0.name": "Glock 17",
    "weapons.0.kind": "FireArm",
    "weapons.0.modes": ["", "Semi"],
    "weapons.0.buckshot": ["off", "on"],
    "weapons.1.name": "",
    "weapons.1.damage": "2",
    unknown: 1,
  });
  expect(sheet).toMatchObject({ physique: 7, dexterity: 6, talent: "Telépata" });
  expect(sheet.weapons).toMatchObject([{ id: "glock-17", kind: "firearm", modes: ["semi"], buckshot: true }]);
  expect(sheet).not.toHaveProperty("unknown");
  expect(readSheet(rules, sheet)).toEqual(sheet);
});

test.each([
  [{ physique: "7.5" }, "notAWholeNumber", "physique"],
  [{ physique: "−1" }, "tooLow", "physique"],
  [{ physique: 51 }, "tooHigh", "physique"],
  [{ physique: [1] }, "invalidValue", "physique"],
  [{ concept: "x".repeat(81) }, "tooLong", "concept"],
  [{ weapons: "Glock" }, "invalidValue", "weapons"],
  [{ weapons: [{ name: "A" }, { damage: 3 }] }, "required", "weapons.1.name"],
  [{ weapons: [{ name: "A", kind: "laser" }] }, "notAnOption", "weapons.0.kind"],
  [{ weapons: [{ name: "A", picture: "../x" }] }, "invalidValue", "weapons.0.picture"],
  [{ weapons: Array(31).fill({ name: "A" }) }, "tooManyItems", "weapons"],
  [[], "invalidValue", undefined],
])("refuses %j as %s", (raw, code, field) => {
  expect(refusalOf(() => readSheet(rules, raw))).toMatchObject({ code, field });
});

test("every wrong field is named at once, in rows too", () => {
  const raw = { physique: "7.5", dexterity: 51, weapons: [{ name: "A", kind: "laser", damage: "x" }, { damage: 3 }] };
  const refused = refusalOf(() => readSheet(rules, raw));
  expect([refused, ...refused.others].map(({ field, code }) => `${field} ${code}`)).toEqual([
    "physique notAWholeNumber",
    "dexterity tooHigh",
    "weapons.0.kind notAnOption",
    "weapons.0.damage notAWholeNumber",
    "weapons.1.name required",
  ]);
});

test("rows keep their ids, and new or repeated ones get their own", () => {
  const weapons = [{ name: "Axe" }, { id: "axe", name: "Old" }, { id: "axe", name: "Copy" }, { name: "刀" }];
  expect(readSheet(rules, { weapons }).weapons).toMatchObject(["axe-2", "axe", "copy", "row"].map((id) => ({ id })));
});

test("finds pictures, and blanks those that are not allowed", () => {
  const fields = sheetFields(rules);
  const sheet = readSheet(rules, { weapons: ["one", "two"].map((picture) => ({ name: "A", picture })) });
  expect(picturesOf(fields, sheet)).toEqual(["one", "two"]);
  expect(picturesOf(fields, keepPictures(fields, sheet, ["two"]))).toEqual(["two"]);
});

test("tells what changed, row by row", () => {
  const before = readSheet(rules, { weapons: [{ name: "Glock" }, { name: "Axe", kind: "melee" }] });
  const after = readSheet(rules, { concept: "Spy", physique: 8, weapons: [{ name: "Glock", damage: 5 }] });
  const changes = diffSheets(rules, before, after).map((change) => [
    ...[change.label, change.before, change.after].map((phrase) => phrase && sayIn("en", phrase)),
    change.private,
  ]);
  expect(changes).toEqual([
    ["Concept", null, "Spy", false],
    ["Physique", "6", "8", true],
    ["Weapons", "Name: Axe, Kind: Melee weapon, Damage (d6): 2, Skill: Melee weapons", null, true],
    ["Glock · Damage (d6)", "2", "5", true],
  ]);
});

const character = { name: "Tomás", description: "Médico —de a bordo—", sheet: readSheet(rules, { medicine: 6 }) };
const file = exportSheet(rules, character);

test.each([
  ["text with a BOM", `\uFEFF${file}`],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${file}`)],
  ["UTF-16", Buffer.from(`\uFEFF${file}`, "utf16le")],
  ["Windows-1252", Buffer.from(file.replaceAll("—", "\x97"), "latin1")],
  ["other capitals", file.replace('"system": "ryf"', '"System": " RyF"')],
])("imports %s", (_, content) => {
  expect(importSheet(rules, content)).toEqual(character);
});

test.each([
  ["", "sheetUnreadable"],
  ["[]", "sheetUnreadable"],
  [file.replace('"ryf"', "“ryf”"), "sheetNotJson"],
  ['{"format": "other"}', "sheetUnreadable"],
  [file.replace('"version": 1', '"version": 2'), "sheetVersion"],
  [file.replace('"ryf"', '"d20"'), "sheetOtherSystem"],
])("refuses file %#", (content, code) => {
  expect(refusalOf(() => importSheet(rules, content))?.code).toBe(code);
});

test("a wrong value in a file is named, with what is wrong with it", () => {
  const refused = refusalOf(() => importSheet(rules, file.replace('"medicine": 6', '"medicine": "six"')));
  expect(refused).toMatchObject({ field: "file", values: { path: "sheet.medicine", fault: "notAWholeNumber" } });
});

test("a number may come with the unit that its label names, and with no other", () => {
  const armed = (weapon) => readSheet(rules, { weapons: [{ name: "Glock", ...weapon }] });
  expect(armed({ damage: "3D6", range: "25 m" }).weapons).toMatchObject([{ damage: 3, range: 25 }]);
  for (const speed of ["20 FT", "20'", "20’"]) expect(readSheet(new GameTable("d20").rules, { speed }).speed).toBe(20);
  for (const damage of ["2d8", "2d6+1"]) expect(refusalOf(() => armed({ damage }))?.code).toBe("notAWholeNumber");
});
