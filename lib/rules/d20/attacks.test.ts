import { expect, test } from "vitest";
import { playerOf } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import { D20Table, HERO, labelsOf, outcomeOf } from "./testing/table";

const armedWith = (damage: string, more = {}) => ({ attacks: [{ name: "Blade", first: 8, damage, ...more }] });

test.each([
  [15, false, [7, 1], "success"],
  [15, false, [6], "failure"],
  [40, false, [20, 1, 1], "success"],
  [40, false, [19], "failure"],
  [5, false, [1, 1], "success"],
  [5, true, [1], "failure"],
])("D13: at +8 against %i, with a natural 1 missing %s, %j is a %s", (defence, naturalOneMisses, faces, outcome) => {
  const table = new D20Table({ Orco: { defence } }, { naturalOneMisses }).firstRound();
  expect(outcomeOf(table.act("Ana", "turn", {}, faces))).toBe(outcome);
});

test.each([
  [15, false, 0.7],
  [40, false, 0.05],
  [5, false, 1],
  [5, true, 0.95],
])("D13, D14: the odds against %i, with a natural 1 missing %s, are %d", (defence, naturalOneMisses, chance) => {
  const { roll } = new D20Table({ Beto: { defence } }, { naturalOneMisses }).preview("Ana", "attack", {
    target: "Beto",
  });
  expect(roll?.odds?.success).toBeCloseTo(chance, 9);
  expect(roll?.odds?.critical).toBeCloseTo(chance / 20, 9);
});

test.each([
  [[20, 7, 2, 3], "critical", 19],
  [[20, 6, 2], "success", 25],
])("D14: %j is a %s and leaves %i", (faces, outcome, left) => {
  const table = new D20Table().firstRound();
  const turn = table.act("Ana", "turn", {}, faces);
  expect(labelsOf(turn)).toEqual(["attack.1", "confirm.1", "damage.1"]);
  expect([outcomeOf(turn), table.health("Orco")[0]]).toEqual([outcome, left]);
});

test("D14: 1d6+3 becomes 2d6+6, and an amendment keeps the dice already drawn", () => {
  const table = new D20Table().firstRound();
  const turn = table.act("Ana", "turn", {}, [20, 7, 2, 3]);
  expect(turn.result.steps[2]).toMatchObject({ formula: { expression: { count: 2, sides: 6 } }, modifier: 6 });
  table.amend(turn, { "confirm.1": { adjustment: -1 } });
  expect(table.health("Orco")[0]).toBe(25);
});

test("D14: a code of several kinds of dice is rolled twice", () => {
  const table = new D20Table({ Ana: armedWith("1d6+1d4+1") }).firstRound();
  table.act("Ana", "turn", {}, [20, 20, 1, 2, 3, 4]);
  expect(table.health("Orco")[0]).toBe(18);
});

test.each([
  ["1d6-3", {}, 0, 29],
  ["1d6-3", {}, 1, 30],
  ["1d6+3", {}, 3, 29],
  ["1d6+3", {}, 9, 30],
  ["1d6", { addStrength: true }, 0, 27],
])("D15: a 1 on %s %j, less a reduction of %i, leaves %i", (damage, more, reduction, left) => {
  const table = new D20Table({ Ana: armedWith(damage, more), Orco: { reduction } }).firstRound();
  table.act("Ana", "turn", {}, [10, 1]);
  expect(table.health("Orco")[0]).toBe(left);
});

test.each([
  [14, 0, 30, [], 16],
  [15, 1, 30, [], 16],
  [15, 0, 30, [10], 15],
  [15, 0, 30, [9], -1],
  [15, 0, 15, [9], -1],
  [15, 0, 13, [], -2],
])("D16: %i damage less %i, on %i hit points and Constitution 14, with saves %j, leaves %i", (...row) => {
  const [damage, reduction, hitPoints, saves, left] = row;
  const table = new D20Table({ Ana: armedWith(String(damage)), Beto: { reduction, hitPoints } });
  table.act("Ana", "attack", { target: "Beto" }, [10, ...saves]);
  expect(table.health("Beto")[0]).toBe(left);
});

test("two blows that leave a foe in one state say so once", () => {
  const table = new D20Table().firstRound();
  const turn = table.act("Ana", "turn", { action: "fullAttack" }, [7, 1, 12, 2]);
  expect(table.lines(turn, playerOf("Ana"))).toEqual(["Orco: Hurt."]);
});

test("D17: a full attack rolls each score, at the same or another target", () => {
  const table = new D20Table().firstRound();
  const turn = table.act("Ana", "turn", { action: "fullAttack", secondTarget: "Beto" }, [7, 1, 12, 2]);
  expect(turn.result.steps.map(({ label, modifier }) => [label, modifier])).toEqual([
    ["attack.1", 8],
    ["damage.1", 3],
    ["attack.2", 3],
    ["damage.2", 3],
  ]);
  expect([table.health("Orco")[0], table.health("Beto")[0]]).toEqual([26, 25]);
});

test("D17: no blow is struck at a target that has just fallen, and later ones keep their numbers", () => {
  const table = new D20Table({ Ana: armedWith("1d6+3", { second: 3, third: -2 }) }).firstRound().at("Orco", 1);
  const turn = table.act("Ana", "turn", { action: "fullAttack", thirdTarget: "Beto", endTurn: false }, [7, 1, 2]);
  expect(labelsOf(turn)).toEqual(["attack.1", "damage.1", "attack.3"]);
});

test.each([
  [1, 2, 5],
  [1, 3, 4],
  [2, 7, 5],
  [2, 8, 3],
  [3, 13, 2],
  [5, 20, 0],
])("D35: going for %i of five mooks of Defence 11 with a %i leaves %i", (mooks, face, left) => {
  const table = new D20Table({ Orco: { mooks: 5, defence: 11, reduction: 50 } }).firstRound();
  expect(labelsOf(table.act("Ana", "turn", { mooks }, [face]))).toEqual(["attack.1"]);
  expect(5 - table.figure("Orco").state.mooksFelled).toBe(left);
});

test.each([
  [5, "90%", "65%", "40%"],
  [2, "90%", "80%", "70%"],
])("D35: at +%i a mook, a player sees the odds of one, two and three beforehand", (furtherMook, ...odds) => {
  const table = new D20Table({ Orco: { mooks: 5, defence: 11 } }, { furtherMook }).firstRound();
  const { notes, difficulty } = table.preview("Ana", "turn").roll!;
  expect(difficulty?.value).toBe(11);
  expect(sayIn("en", notes[1]!)).toBe(`odds of felling one: ${odds[0]}, two: ${odds[1]}, three: ${odds[2]}`);

  const buttons = table.stage(playerOf("Ana")).panels[0]!.rows[1]!.buttons.slice(0, 3);
  expect(buttons.map(({ label }) => sayIn("en", label))).toEqual(
    odds.map((one, n) => `Fell ${n + 1} (Cutlass, ${one})`),
  );
  for (const { values } of buttons) expect(table.refusal("Ana", "turn", values)).toBeNull();
});

test("D35: no more can be declared than stand, and a group with none left takes no turn", () => {
  const table = new D20Table({ Orco: { ...HERO, mooks: 2 } }).firstRound();
  expect(table.refusal("Ana", "turn", { mooks: 3 })).toMatch(/^D35/);
  table.act("Ana", "turn", { mooks: 2 }, [12]);
  expect(table.stage().waitingOn).toEqual(["Beto"]);
  expect(table.refusal("Beto", "turn", { target: "Orco" })).toMatch(/^D35/);
  table.act("Orco", "setMooks", { standing: 1 });
  expect(table.row("Orco")).toContain("1 mook standing, Defence 15");
});

test.each([
  ["+8/+3", [8, 3, null, null]],
  [" 11 / 6 / +1 / −4 ", [11, 6, 1, -4]],
  ["＋8／＋3", [8, 3, null, null]],
  ["+8", [8, 1, 1, null]],
])("D17: the score typed as %j gives the attacks %j", (first, scores) => {
  const [attack] = new D20Table({ Ana: armedWith("1d6", { first, second: 1, third: 1 }) }).figure("Ana").sheet.attacks;
  expect([attack?.first, attack?.second, attack?.third, attack?.fourth]).toEqual(scores);
});

test.each([
  ["+8/", "notAWholeNumber"],
  ["+8/x", "notAWholeNumber"],
  ["+8/+300", "tooHigh"],
  ["5/4/3/2/1", "tooManyItems"],
])("D17: the score %j is refused beside its field", (first, code) => {
  expect(() => new D20Table({ Ana: armedWith("1d6", { first }) })).toThrow(
    expect.objectContaining({ code, field: "attacks.0.first" }),
  );
});
