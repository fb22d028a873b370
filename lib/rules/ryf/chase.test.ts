import { expect, test } from "vitest";
import type { Settings } from "../contract";
import { ONLOOKER, playerOf } from "../testing/game-table";
import { kept, RyfTable } from "./testing/table";

function chase(values: object = {}, settings: Settings = {}) {
  const table = new RyfTable(settings);
  table.gm("startChase", { quarry: ["Orco"], pursuers: ["Ana"], ...values });
  const move = (id: string, values: object, faces: number[]) =>
    table.approve(table.act(id, "manoeuvre", values, faces));
  const gap = () => table.world.stage.chase!.runners[0]!.position - table.world.stage.chase!.runners[1]!.position;
  return { table, move, gap };
}

test("R26: runners use Athletics on foot and Driving in a vehicle, once a turn", () => {
  const { table, move } = chase({ vehicles: ["Orco"] });
  expect(["Ana", "Orco"].map((id) => table.preview(id, "manoeuvre").roll?.modifier)).toEqual([10, 9]);
  expect(table.refusal("Beto", "manoeuvre")).toMatch(/^R26/);
  move("Ana", {}, [...kept(5), 1]);
  expect(table.refusal("Ana", "manoeuvre")).toBe("R26: Ana has already moved this turn");
  expect(table.stage().waitingOn).toEqual(["Orco"]);
  move("Orco", {}, [...kept(6), 1]);
  expect(table.world.stage.chase?.turn).toBe(2);
  expect(table.refusal("Ana", "manoeuvre")).toBeNull();
});

test("R26: a runner's usual manoeuvres are buttons, until they have moved", () => {
  const { table, move, gap } = chase();
  const buttons = () => table.stage(playerOf("Ana")).panels[0]!.rows.flatMap((row) => row.buttons);
  expect(buttons().map(({ values }) => values.manoeuvre)).toEqual(["close", "intercept"]);
  move("Ana", buttons()[0]!.values, [...kept(5), 3]);
  expect([gap(), buttons()]).toEqual([7, []]);
});

test.each([
  ["Ana", { risk: "normal" }, [...kept(5), 3], 7],
  ["Ana", { risk: "normal" }, [...kept(4), 3], 13],
  ["Ana", { risk: "hard" }, [...kept(9), 3, 3], 16],
  ["Ana", { risk: "veryHard" }, [...kept(10), ...kept(5), 3, 3, 3], 1],
  ["Ana", { risk: "normal" }, [...kept(10), ...kept(5), 3, 3], 4],
  ["Orco", { manoeuvre: "widen" }, [...kept(5), 3], 13],
  ["Orco", { manoeuvre: "evade" }, [...kept(4), 3], 7],
])("R27: %s trying %j with %j leaves a gap of %i", (id, values, faces, expected) => {
  const { move, gap } = chase();
  move(id, values, faces);
  expect(gap()).toBe(expected);
});

test("R27: stakes and the first gap are settings, and a player's points wait for the verdict", () => {
  const { table, gap } = chase({}, { startingGap: 12, normalStake: 2 });
  const played = table.act("Ana", "manoeuvre", {}, [...kept(5), 1, 1]);
  expect(gap()).toBe(12);
  table.approve(played);
  expect(table.stage(ONLOOKER).panels[0]!.track).toMatchObject({ length: 10, gaps: [{ from: 0, to: 10 }] });
});

test("R27: the dice are damage when close enough, or on failing to evade a hazard", () => {
  expect(chase({ gap: 1 }).table.refusal("Ana", "manoeuvre", { manoeuvre: "ram" })).toMatch(/^R27/);
  const { table, move, gap } = chase({ gap: 0 });
  move("Ana", { manoeuvre: "ram" }, [...kept(5), 5]);
  move("Orco", { manoeuvre: "hazard" }, [...kept(4), 4]);
  move("Ana", { manoeuvre: "ram" }, [...kept(4), 5]);
  expect([table.life("Orco"), table.life("Ana"), gap()]).toEqual([19, 19, 0]);
});

test.each([
  ["intercept", 4, ["chase"]],
  ["intercept", 5, ["fight"]],
  ["close", 5, ["chase"]],
])("R28: %s for %i points from a gap of 5 leaves a %j", (manoeuvre, points, panels) => {
  const { table, move } = chase({ gap: 5 });
  move("Ana", { manoeuvre }, [...kept(5), points]);
  expect(table.stage().panels.map(({ id }) => id)).toEqual(panels);
});

test("R28: an interception puts the two ends of the chase on opposite sides", () => {
  const { table, move } = chase({ gap: 0, pursuers: ["Ana", "Beto"] });
  move("Ana", { manoeuvre: "intercept" }, [...kept(5), 1]);
  expect(table.world.stage.fight!.participants.map(({ side }) => side)).toEqual(["foes", "party", "party"]);
});

test.each([
  [19, [...kept(5), 1], true],
  [20, [...kept(5), ...kept(5), 1], true],
  [20, kept(4), false],
])("R28: from a gap of %i, faces %j keep the chase going: %s", (gap, faces, goesOn) => {
  const { table, move } = chase({ gap });
  move("Ana", {}, faces);
  expect(table.world.stage.chase !== null).toBe(goesOn);
});
