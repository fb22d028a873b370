import { expect, test } from "vitest";
import { parseFormula } from "@/lib/dice/parse";
import { pauseAfterRoll } from "../game/checks";
import { projectFigure } from "../game/project";
import { GM, playerOf } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import { D20Table, HERO, labelsOf, outcomeOf } from "./testing/table";

const withPoints = (ana: number, beto = 0, more = {}) =>
  new D20Table({ Ana: { actionPoints: ana, ...more }, Beto: { actionPoints: beto } });

test("D28: the GM awards points, and the sheet lists what became of them", () => {
  const table = withPoints(1);
  table.gm("awardPoints", { figures: ["Ana", "Beto"], reason: "The chandelier" });
  table.approve(table.act("Ana", "spendPoints", { points: 2, reason: "A favour" }));
  expect([table.points("Ana"), table.points("Beto")]).toEqual([0, 1]);

  const items = projectFigure(table.world, table.figure("Ana"), playerOf("Ana")).panels.flatMap((panel) => panel.items);
  const entries = items.flatMap((item) => (item.type === "list" ? item.entries : [])).slice(-2);
  expect(entries.map(({ title, details }) => [title, ...details].map((text) => sayIn("en", text)))).toEqual([
    ["Allowed by the GM: −2", "A favour"],
    ["Awarded by the GM: +1", "The chandelier"],
  ]);
});

test.each([1, 3, 10, 20])("D29: a %i pauses the turn whether or not +4 would help, and draws no more", (face) => {
  const turn = withPoints(1).firstRound().act("Ana", "turn", {}, [face]);
  expect([turn.result.pause?.step, turn.drawn, turn.result.consequences]).toEqual(["attack.1", ["attack.1"], []]);
});

test("D29: a point adds 4 once, and leaves the natural die as it was", () => {
  const table = withPoints(2).firstRound();
  const turn = table.decide(table.act("Ana", "turn", {}, [16]), "spend", [1]);
  expect(labelsOf(turn)).toEqual(["attack.1", "damage.1"]);
  expect([turn.result.steps[0]?.total, turn.result.pause?.step, table.points("Ana")]).toEqual([28, "damage.1", 1]);
});

test.each([
  ["spend", [1], "success", 0],
  ["stand", [], "failure", 1],
])("D29: to %s on a 3 against Defence 15", (option, faces, outcome, left) => {
  const table = withPoints(1).firstRound();
  const turn = table.decide(table.act("Ana", "turn", {}, [3]), option, faces);
  expect([outcomeOf(turn), table.points("Ana"), table.stage().waitingOn]).toEqual([outcome, left, ["Orco"]]);
});

test("D29: any typed dice stop for a point, and those without a d20 follow the orders for damage", () => {
  const table = withPoints(1);
  const stops = () =>
    ["1d20+3", "2d6+3", "7"].map(
      (text) => pauseAfterRoll(table.world, table.figure("Ana"), parseFormula(text)) !== null,
    );
  expect(stops()).toEqual([true, true, false]);
  table.act("Ana", "orders", { askAfter: ["check"] });
  expect(stops()).toEqual([true, false, false]);
});

test("D29: one point is never spent twice, and a void gives it back", () => {
  const table = withPoints(1);
  const [first, second] = [table.act("Ana", "check", {}, [5]), table.act("Ana", "check", {}, [5])];
  table.decide(first, "spend");
  expect(() => table.decide(second, "spend")).toThrow(expect.objectContaining({ values: { rule: "D29" } }));
  table.void(first);
  expect(table.points("Ana")).toBe(1);
});

test("D29: standing orders choose the rolls that pause, damage and initiative among them", () => {
  const table = withPoints(2);
  table.act("Ana", "orders", { askAfter: ["damage", "initiative"] });
  expect(table.act("Ana", "save", {}, [5]).result.pause).toBeNull();
  table.gm("fight.start", { foes: ["Orco"] });
  table.decide(table.gm("fight.initiative", {}, [8, 5, 10]), "spend");
  table.decide(table.act("Ana", "turn", {}, [10, 1]), "spend");
  expect([table.health("Orco")[0], table.points("Ana")]).toEqual([22, 0]);
});

test("D29: the save of the dying waits for its player, even in another's turn", () => {
  const table = withPoints(0, 1).firstRound().at("Beto", -9);
  table.gm("fight.next");
  const next = table.gm("fight.next", {}, [11]);
  expect([next.result.pause?.figure, table.stage().waitingOn]).toEqual(["Beto", ["Beto"]]);
  table.decide(next, "spend");
  expect([table.health("Beto"), table.stage().waitingOn]).toEqual([[-9, "stable"], ["Ana"]]);
});

test("D30: a story change holds its point until the verdict, and costs nothing if refused", () => {
  const table = withPoints(1);
  const knife = table.act("Ana", "storyChange", { reason: "A knife in my boot" });
  expect([knife.result.needsApproval, table.figure("Ana").state.pointHistory]).toEqual([true, []]);
  expect(table.refusal("Ana", "storyChange", { reason: "And a pistol" })).toMatch(/^D30/);
  table.void(knife);
  expect(table.points("Ana")).toBe(1);
  table.approve(table.act("Ana", "storyChange", { reason: "A pin, then" }));
  expect(table.figure("Ana").state).toMatchObject({ pointsGained: -1, pointsHeld: 0 });
});

test.each([
  [8, 1],
  [12, 1],
  [14, 2],
])("D31: a point stabilises, and with Constitution %i another gets up on %i", (constitution, hitPoints) => {
  const table = withPoints(2, 0, { constitution }).at("Ana", -5);
  table.act("Ana", "stabilise");
  expect([table.health("Ana"), table.points("Ana")]).toEqual([[-5, "stable"], 1]);
  table.act("Ana", "getUp");
  expect([table.health("Ana"), table.points("Ana")]).toEqual([[hitPoints, "hurt"], 0]);
});

test("D31: getting up while dying takes two points, and is too late for the dead", () => {
  expect(withPoints(1).at("Ana", -5).refusal("Ana", "getUp")).toMatch(/^D31/);
  expect(withPoints(9).at("Ana", -10).refusal("Ana", "getUp")).toMatch(/^D31/);
});

test.each([
  [2, false, "disabled"],
  [3, false, "dead"],
  [3, true, "dying"],
])("D31: after getting up on 2, %i damage (fight over: %s) leaves one %s", (damage, over, condition) => {
  const table = withPoints(2).firstRound().at("Ana", -5);
  table.act("Ana", "getUp");
  if (over) table.gm("fight.end");
  table.gm("hazard", { figures: ["Ana"], damage });
  expect(table.health("Ana")[1]).toBe(condition);
});

test("D32: two points stabilise someone else", () => {
  expect(withPoints(1).at("Beto", -4).refusal("Ana", "stabiliseOther")).toMatch(/^D32/);
  expect(withPoints(2).at("Ana", -4).refusal("Ana", "stabiliseOther")).toMatch(/^D32/);
  const table = withPoints(2).at("Beto", -4);
  table.act("Ana", "stabiliseOther");
  expect([table.health("Beto"), table.points("Ana")]).toEqual([[-4, "stable"], 0]);
});

test("D33: once every player agrees, all the points go and the dead wakes at 0", () => {
  const table = withPoints(3, 1).firstRound().at("Beto", -14);
  table.act("Ana", "rescue");
  expect([table.health("Beto")[1], table.points("Ana")]).toEqual(["dead", 3]);
  expect(table.stage().waitingOn).toContain("Beto");
  expect(table.refusal("Ana", "rescue")).toMatch(/^D33/);
  table.act("Beto", "rescue");
  expect([table.health("Beto"), table.points("Ana"), table.points("Beto")]).toEqual([[0, "disabled"], 0, 0]);
  expect(table.figure("Beto").state.consents).toEqual([]);
});

test("D33: it takes a point from each player, not from each character", () => {
  expect(withPoints(3, 0).at("Beto", -10).refusal("Ana", "rescue")).toMatch(/^D33.*Beto/);
  const table = withPoints(1, 1).pc("Parrot", HERO).at("Beto", -10);
  table.characters.at(-1)!.ownerId = "Ana";
  table.act("Parrot", "rescue");
  table.act("Beto", "rescue", {}, [], { by: GM });
  expect(table.health("Beto")).toEqual([0, "disabled"]);
});

test("D33: one refusal calls it off, and costs nothing", () => {
  const table = withPoints(1, 1).at("Beto", -10);
  table.act("Ana", "rescue");
  table.act("Beto", "refuseRescue");
  table.act("Beto", "rescue");
  expect([table.health("Beto")[1], table.points("Ana"), table.points("Beto")]).toEqual(["dead", 1, 1]);
});
