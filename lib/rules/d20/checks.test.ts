import { expect, test } from "vitest";
import { checkFor } from "../game/checks";
import { BROAD_SKILL_IDS, PLAIN_SKILL_IDS } from "../nosolo/skills";
import { GM } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import { D20Table, labelsOf, outcomeOf } from "./testing/table";

const modifierOf = (Ana: object, score: string) => {
  const table = new D20Table({ Ana });
  return checkFor(table.world, table.figure("Ana"), score)?.modifier;
};

test.each([
  [9, 15, "success"],
  [8, 15, "failure"],
  [1, 7, "success"],
  [20, 27, "failure"],
])("D1: a %i on Climb +6 against DC %i is a %s", (face, difficulty, outcome) => {
  expect(outcomeOf(new D20Table().act("Ana", "check", { score: "climb", difficulty }, [face]))).toBe(outcome);
});

test("D1: the odds are exact, and a difficulty that the player picks waits for the GM", () => {
  const { roll, needsApproval } = new D20Table().preview("Ana", "check", { score: "climb", difficulty: 15 });
  expect(roll?.odds?.success).toBeCloseTo(0.6);
  expect(needsApproval).toBe(true);
});

test.each([
  [1, -5],
  [8, -1],
  [9, -1],
  [10, 0],
  [11, 0],
  [12, 1],
  [18, 4],
])("D2: a score of %i gives %i", (strength, modifier) => {
  expect(modifierOf({ strength }, "strength")).toBe(modifier);
});

test("D3: there are 33 skills, four of them with specialities", () => {
  expect([PLAIN_SKILL_IDS.length, BROAD_SKILL_IDS.length]).toEqual([29, 4]);
});

test("D3: ranks gain the ability's modifier, and a total does not gain it twice", () => {
  expect(modifierOf({ climb: 4 }, "climb")).toBe(6);
  expect(modifierOf({ climb: 6, skillsAs: "totals" }, "climb")).toBe(6);
});

test("D3, D4: specialities and custom skills fall back on their ability for whoever lacks them", () => {
  const specialities = [
    { name: "Náutica", skill: "knowledge", level: 3 },
    { name: "Rigging", skill: "custom", ability: "strength", level: 5 },
  ];
  const scores = ["knowledge:nautica", "strength:rigging", "knowledge:law", "strength:rowing", "juggling"];
  expect(scores.map((id) => modifierOf({ intelligence: 12, specialities }, id))).toEqual([4, 7, 1, 2, undefined]);
});

test.each(["ranks", "totals"])("D4: with skills as %s, an untrained one uses the ability's modifier", (skillsAs) => {
  expect(modifierOf({ skillsAs }, "swim")).toBe(2);
});

test.each([
  ["D5", "routine", 16],
  ["D6", "patient", 26],
])("%s: taking the %s result is logged with no dice, and offers no point", (_, take, total) => {
  const { result } = new D20Table({ Ana: { actionPoints: 1 } }).act("Ana", "check", { score: "climb", take });
  expect(result).toMatchObject({ pause: null, steps: [{ total, rolled: { faces: [] }, ruling: null }] });
});

test.each(["routine", "patient"])("D6: in a fight, the %s result needs the GM's leave", (take) => {
  const table = new D20Table().firstRound();
  expect(table.refusal("Ana", "check", { take })).toMatch(/^D6/);
  expect(table.refusal("Ana", "check", { take }, { override: "Nobody is near" })).toBeNull();
});

test("D7: ties are rolled again, and every throw is kept", () => {
  const table = new D20Table();
  const values = { score: "climb", opponent: "Beto", against: "swim" };
  const contest = table.act("Ana", "opposed", values, [10, 14, 1, 5, 3, 8]);
  expect(labelsOf(contest)).toEqual([1, 2, 3].flatMap((n) => [`check.${n}`, `opposition.${n}`]));
  expect(table.lines(contest).at(-1)).toBe("Beto wins.");
});

test("D7: both sides roll before either is asked about a point, which can force a tie", () => {
  const table = new D20Table({ Ana: { actionPoints: 1 } });
  const contest = table.act("Ana", "opposed", { opponent: "Beto" }, [6, 10]);
  expect(contest.result.pause?.step).toBe("check.1");
  expect(table.lines(table.decide(contest, "spend", [9, 8]))).toEqual(["A tie: both roll again.", "Ana wins."]);
});

test("D7: the odds, ties included, are for a GM who could not give a secret away", () => {
  const table = new D20Table().firstRound();
  const notes = (opponent: string, by = GM) =>
    table.preview("Ana", "opposed", { opponent }, { by }).roll!.notes.map((note) => sayIn("en", note));
  expect(notes("Beto")).toEqual(["chance to win: 50%"]);
  expect([...notes("Orco"), ...notes("Beto", { gm: false, plays: ["Ana"] })]).toEqual([]);
});

test("D8: a feat adds its modifier when chosen, and is paid for", () => {
  const feats = [{ name: "Daring", modifier: 6, cost: 1 }];
  const table = new D20Table({ Ana: { feats, actionPoints: 2 } });
  table.act("Ana", "useFeat");
  expect(table.act("Ana", "check", { score: "climb", feat: "daring" }, [1]).result.steps[0]?.total).toBe(13);
  expect(table.refusal("Ana", "check", { feat: "daring" })).toMatch(/^D8/);
  expect(table.refusal("Ana", "useFeat")).toMatch(/^D8/);
});

test.each([
  [false, 1, 5, "success"],
  [false, 20, 26, "failure"],
  [true, 1, 5, "failure"],
  [true, 20, 26, "success"],
])("D21: with natural saves %s, a %i against DC %i is a %s", (naturalSaves, face, difficulty, outcome) => {
  const table = new D20Table({}, { naturalSaves });
  expect(outcomeOf(table.act("Ana", "save", { score: "fortitude", difficulty }, [face]))).toBe(outcome);
});

test.each([
  ["half", 27],
  ["nothing", 30],
])("D21: a save for %s of 7 damage leaves %i hit points", (saved, left) => {
  const table = new D20Table();
  table.gm(
    "hazard",
    { figures: ["Ana", "Beto"], damage: "2d6", save: "reflex", difficulty: 15, saved },
    [13, 12, 3, 4],
  );
  expect([table.health("Ana")[0], table.health("Beto")[0]]).toEqual([left, 23]);
});

test("D34: reputation helps Charisma skills alone, once the GM agrees that it is known", () => {
  const preview = (score: string) => new D20Table().preview("Ana", "check", { score, renowned: true });
  expect(preview("intimidate")).toMatchObject({ roll: { modifier: 7 }, needsApproval: true });
  expect(preview("climb")).toMatchObject({ roll: { modifier: 6 }, needsApproval: false });
});

test.each([
  [16, "They have heard of Ana."],
  [15, "They have never heard of Ana."],
])("D34: the GM's %i with Reputation +4", (face, line) => {
  const table = new D20Table();
  expect(table.lines(table.act("Ana", "reputation", {}, [face], { by: GM }))).toEqual([line]);
});
