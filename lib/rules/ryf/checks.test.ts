import { expect, test } from "vitest";
import { formatFormula } from "@/lib/dice/format";
import { parseFormula } from "@/lib/dice/parse";
import { adaptFormula, cannotAct, checkFor } from "../game/checks";
import { scoresOf, sheetWarnings, readSheet } from "../sheets/sheet";
import { GM } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import { HERO, kept, RyfTable } from "./testing/table";

test.each([
  ["firearms", "none", {}, 5],
  ["firearms", "advantage", {}, 9],
  ["firearms", "disadvantage", {}, 2],
  ["stealth", "none", {}, 2],
  ["stealth", "advantage", {}, 5],
  ["stealth", "none", { untrainedKeepsLowest: false }, 5],
  ["dexterity", "none", {}, 5],
])("R1: %s with edge %s under %j keeps %i", (skill, edge, settings, face) => {
  const { result } = new RyfTable(settings).act("Ana", "check", { skill, edge }, [9, 2, 5]);
  expect(result.steps[0]!.rolled.repeats[0]!.total).toBe(face);
});

test.each([
  [2, "failure"],
  [3, "success"],
])("R2: 12 and a kept %i against Normal is a %s, and says where each number came from", (face, outcome) => {
  const [step] = new RyfTable().act("Ana", "check", { skill: "firearms", difficulty: 15 }, kept(face)).result.steps;
  expect(step).toMatchObject({ total: 12 + face, outcome });
  expect(step!.modifiers.map(({ label, value, source }) => `${sayIn("es", label)} ${value} ${source}`)).toEqual([
    "Destreza 7 sheet",
    "Armas de fuego 5 sheet",
  ]);
  expect(sayIn("es", step!.difficulty!.name!)).toBe("Normal");
});

test.each([
  [{}, false],
  [{ difficulty: 15 }, true],
  [{ modifier: -1 }, true],
  [{ edge: "advantage" }, true],
])("a player's check with %j needs approval: %s; a GM's never does", (values, needed) => {
  const table = new RyfTable();
  expect(table.preview("Ana", "check", values).needsApproval).toBe(needed);
  expect(table.preview("Ana", "check", values, { by: GM }).needsApproval).toBe(false);
});

test("a character that is not accepted needs approval for any roll", () => {
  expect(new RyfTable().pc("New", HERO, false).act("New", "check", {}, kept(5)).result.needsApproval).toBe(true);
});

test("R10: the badly wounded keep the lowest die in actions, calls and typed formulas", () => {
  const table = new RyfTable().wound("Ana", 12);
  const { world } = table;
  const [step] = table.act("Ana", "check", { skill: "firearms", edge: "advantage" }, [9, 2, 5]).result.steps;
  expect(step!.total).toBe(14);
  expect(sayIn("es", step!.notes[0]!)).toBe("conserva el menor: Malherido");
  expect(formatFormula(checkFor(world, table.figure("Ana"), "firearms")!.formula)).toBe("1o3d10 low");

  const typed = (id: string, text: string) => adaptFormula(world, table.figure(id), parseFormula(text));
  expect(typed("Ana", "1o3d10 high+3")).toEqual({ formula: parseFormula("1o3d10 low+3"), notes: step!.notes });
  expect(typed("Ana", "2d6").notes).toEqual([]);
  expect(typed("Beto", "1o3d10")).toEqual({ formula: parseFormula("1o3d10"), notes: [] });
});

test("R11: the unconscious cannot act, unless a GM overrides on the record", () => {
  const table = new RyfTable().wound("Ana", 24);
  expect(table.refusal("Ana", "check")).toBe("R11: Ana is unconscious");
  expect(cannotAct(table.world, table.figure("Ana"))?.rule).toBe("R11");
  const { result } = table.act("Ana", "check", {}, kept(5), { override: "A dream" });
  expect(result.override).toMatchObject({ reason: "A dream", breaches: [{ rule: "R11" }] });
});

test("R17: a talent is rolled with Intelligence, at or above the difficulty, by its owner alone", () => {
  const table = new RyfTable().pc("Psi", { intelligence: 8, talent: "Telépata", talentLevel: 6 });
  const outcome = (face: number) =>
    table.act("Psi", "psionics", { difficulty: 20 }, kept(face)).result.steps[0]!.outcome;
  expect([outcome(5), outcome(6)]).toEqual(["failure", "success"]);
  expect(table.refusal("Ana", "psionics")).toMatch(/^R17/);
});

test("a call can name an added skill, which others roll untrained", () => {
  const table = new RyfTable().pc("Cook", { otherSkills: [{ name: "Cocína", attribute: "dexterity", level: 3 }] });
  const score = scoresOf(table.rules, [table.figure("Cook").sheet]).find(
    ({ label }) => sayIn("en", label) === "Cocína",
  )!;
  expect(checkFor(table.world, table.figure("Cook"), score.id)).toMatchObject({ modifier: 9, notes: [] });
  expect(checkFor(table.world, table.figure("Ana"), score.id)).toMatchObject({
    modifier: 7,
    formula: parseFormula("1o3d10 low"),
  });
  expect(checkFor(table.world, table.figure("Ana"), "flying")).toBeNull();
});

test("unusual values get a warning and are kept", () => {
  const { rules } = new RyfTable();
  const sheet = readSheet(rules, { physique: 3, dexterity: 4, intelligence: 10, perception: 11, dodge: 11 });
  expect(sheetWarnings(rules, sheet).map(({ field }) => field)).toEqual(["physique", "perception", "dodge"]);
});
