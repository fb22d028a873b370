import { expect, test } from "vitest";
import type { Settings } from "../contract";
import { projectFigure } from "../game/project";
import type { State } from "../nosolo/state";
import { GameTable, GM } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import type { FudgeSheet } from "./sheet";
import { conditionOf, LEVELS, type Wounds } from "./wounds";

/** Defence Fair, Great at climbing, and Good/Mediocre with a sabre of damage 3. */
const HERO = { strength: 1, climb: 2, attacks: [{ name: "Sabre", first: 1, second: -1, damage: 3 }] };

/** Four dice that add up to this. */
const dice = (sum: number): number[] => [0, 1, 2, 3].map((die) => (die < Math.abs(sum) ? 2 + Math.sign(sum) : 2));

class FudgeTable extends GameTable<FudgeSheet, State<Wounds>> {
  constructor(ana = {}, orco = {}, settings: Settings = {}) {
    super("fudge", settings);
    this.pc("Ana", { ...HERO, ...ana }).npc("Orco", { ...HERO, ...orco });
  }

  duel(): this {
    this.gm("fight.start", { foes: ["Orco"] });
    this.gm("fight.initiative", {}, [...dice(1), ...dice(0)]);
    return this;
  }

  wound(...blows: number[]): this {
    for (const damage of blows) this.gm("hazard", { figures: ["Ana"], damage });
    return this;
  }

  marks(id = "Ana"): string {
    const { health } = this.figure(id).state;
    return health.dead ? "dead" : LEVELS.map((level) => health[level]).join("");
  }
}

test("F1: a check is trait and 4dF, with exact odds, and the sheet is in words", () => {
  const table = new FudgeTable();
  expect(table.preview("Ana", "check", { score: "climb", difficulty: 2 }).roll?.odds?.success).toBeCloseTo(50 / 81, 9);
  const items = projectFigure(table.world, table.figure("Ana"), GM).panels.flatMap((panel) => panel.items);
  const values = items.flatMap((item) =>
    item.type === "value" ? [`${sayIn("es", item.label)} ${sayIn("es", item.value)}`] : [],
  );
  expect(values).toEqual(expect.arrayContaining(["Fuerza Bueno", "Trepar Grande", "Defensa Normal"]));
  expect(sayIn("es", items.find((item) => item.type === "list")!.entries[0]!.details[1]!)).toBe("Bueno/Mediocre");
});

test.each([
  ["routine", 2],
  ["patient", 5],
])("F2: the %s result of a Great trait is %i, outside a fight", (take, total) => {
  const table = new FudgeTable();
  expect(table.act("Ana", "check", { score: "climb", take }).result.steps[0]?.total).toBe(total);
  expect(table.duel().refusal("Ana", "check", { take })).toMatch(/^F2/);
});

test("F3: an untrained skill is its attribute, and ties are rolled again", () => {
  const table = new FudgeTable().duel();
  const values = { score: "swim", opponent: "Orco", against: "climb" };
  const contest = table.act("Ana", "opposed", values, [1, 0, 2, 0].flatMap(dice));
  expect(contest.result.steps.map(({ total }) => total)).toEqual([2, 2, 3, 2]);
  expect(table.lines(contest).at(-1)).toBe("Ana wins.");
});

test.each([
  [-2, 0, "0000"],
  [-1, 0, "1000"],
  [0, 0, "0100"],
  [0, 1, "1000"],
  [3, 0, "0010"],
  [4, 8, "0000"],
])("F4: dice of %i at Good against Fair, with damage 3 and reduction %i, mark %s", (sum, reduction, marks) => {
  const table = new FudgeTable({}, { reduction }).duel();
  expect(table.act("Ana", "turn", {}, dice(sum)).drawn).toEqual(["attack.1"]);
  expect(table.marks("Orco")).toBe(marks);
});

test.each([
  [1, "1000"],
  [3, "1000"],
  [4, "0100"],
  [6, "0100"],
  [7, "0010"],
  [9, "0010"],
  [10, "0001"],
  [12, "0001"],
  [13, "dead"],
  [40, "dead"],
])("F5: %i damage marks %s", (damage, marks) => {
  expect(new FudgeTable().wound(damage).marks()).toBe(marks);
});

test.each([
  [[1, 1, 1, 1], {}, "3100"],
  [[4, 4], {}, "0110"],
  [[4, 4, 4], {}, "0111"],
  [[4, 4, 4, 4], {}, "dead"],
  [[10, 10], {}, "dead"],
  [[4, 4], { hurtBoxes: 2 }, "0200"],
  [[4], { hurtBoxes: 0 }, "0010"],
])("F6: wounds of %j with boxes %j mark %s", (blows, boxes, marks) => {
  expect(new FudgeTable(boxes).wound(...blows).marks()).toBe(marks);
});

test("F6: voiding a wound brings down the one that overflowed, and the GM can clear boxes", () => {
  const table = new FudgeTable().wound(4, 4);
  table.void(table.log[0]!);
  expect(table.marks()).toBe("0100");
  table.act("Ana", "setWounds", { hurt: 0, scratch: 2 }, [], { by: GM });
  expect(table.marks()).toBe("2000");
});

test.each([
  [[1, 1, 1, 1, 1], "3110"],
  [[1, 1, 1, 1, 1, 3], "3110"],
  [[1, 1, 1, 4, 7, 10, 3], "3111"],
])("F7: wounds of %j mark %s", (blows, marks) => {
  expect(new FudgeTable().wound(...blows).marks()).toBe(marks);
});

test.each([
  [[1, 1, 1], 2],
  [[4], 1],
  [[7], 0],
  [[4, 7], 0],
])("F8: after wounds of %j a Great trait rolls at %i", (blows, modifier) => {
  expect(new FudgeTable().wound(...blows).preview("Ana", "check", { score: "climb" }).roll?.modifier).toBe(modifier);
});

test("F8: the incapacitated cannot act, and nobody rolls for them", () => {
  const table = new FudgeTable().duel().wound(10);
  expect(table.refusal("Ana", "turn")).toMatch(/^F8/);
  table.gm("fight.next");
  table.gm("fight.next");
  expect(table.stage().waitingOn).toEqual(["Orco"]);
});

test.each([
  [{ action: "fullAttack" }, [1, -1], 0],
  [{ action: "charge" }, [2], -1],
  [{ defensive: true }, [-1], 1],
])("F9: %j attacks at %j and leaves Defence %i", (values, modifiers, defence) => {
  const table = new FudgeTable().duel();
  expect(table.act("Ana", "turn", values, () => 1).result.steps.map(({ modifier }) => modifier)).toEqual(modifiers);
  expect(table.preview("Orco", "turn").roll?.difficulty?.value).toBe(defence);
});

test.each([
  [{}, [1, 2], 2],
  [{ flanking: 2, actionPoint: 1, furtherMook: 3 }, [2, 1], 3],
])("F10: with %j, flanking and a point add %j, and a second mook %i", (settings, bonuses, defence) => {
  const table = new FudgeTable({ actionPoints: 1 }, { mooks: 4 }, settings).duel();
  const turn = table.decide(table.act("Ana", "turn", { flanking: "yes", mooks: 2 }, dice(0)), "spend");
  const { modifiers, difficulty } = turn.result.steps[0]!;
  expect([modifiers.slice(1).map(({ value }) => value), difficulty?.value]).toEqual([bonuses, defence]);
});

test("D33 turns death into Incapacitated, and D31 and D32 do not apply", () => {
  const table = new FudgeTable({ actionPoints: 4 }).wound(13);
  expect(table.actions("Ana").filter(({ id }) => /stabilise|getUp/.test(id))).toEqual([]);
  table.act("Ana", "rescue");
  expect(conditionOf(table.figure("Ana"))).toBe("incapacitated");
});
