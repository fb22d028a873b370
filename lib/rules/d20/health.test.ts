import { expect, test } from "vitest";
import { GM } from "../testing/game-table";
import { D20Table, labelsOf } from "./testing/table";

test.each([
  [30, "unhurt"],
  [1, "hurt"],
  [0, "disabled"],
  [-1, "dying"],
  [-9, "dying"],
  [-10, "dead"],
])("D24, D25, D27: at %i hit points a character is %s", (hitPoints, condition) => {
  expect(new D20Table().at("Ana", hitPoints).health("Ana")).toEqual([hitPoints, condition]);
});

test("D24: the disabled have one action, which costs a hit point", () => {
  const table = new D20Table().firstRound().at("Ana", 0);
  expect(table.refusal("Ana", "turn", { move: "move" })).toMatch(/^D24/);
  expect(table.refusal("Ana", "turn", { action: "fullAttack" })).toMatch(/^D24/);
  table.act("Ana", "turn", { action: "none", move: "step", endTurn: false });
  expect(table.health("Ana")).toEqual([0, "disabled"]);
  table.act("Ana", "turn", {}, [7, 1]);
  expect([table.health("Ana"), table.health("Orco")[0]]).toEqual([[-1, "dying"], 26]);
});

test.each([
  [-1, 14, [-2, "dying"]],
  [-1, 15, [-1, "stable"]],
  [-9, 14, [-10, "dead"]],
])("D25: on their turn, one dying at %i who rolls %i is left at %j", (hitPoints, face, health) => {
  const table = new D20Table().firstRound().at("Beto", hitPoints);
  table.gm("fight.next");
  expect(labelsOf(table.gm("fight.next", {}, [face]))).toEqual(["dying.1"]);
  expect([table.health("Beto"), table.stage().waitingOn]).toEqual([health, ["Ana"]]);
});

test("D25: the dying cannot act, and outside a fight the GM passes their rounds", () => {
  const table = new D20Table().at("Ana", -1);
  expect(table.refusal("Ana", "check")).toMatch(/^D25/);
  table.act("Ana", "passRounds", { rounds: 10 }, [1, 1, 15], { by: GM });
  expect(table.health("Ana")).toEqual([-3, "stable"]);
});

test("D25: voiding the wound undoes the bleeding that followed it", () => {
  const table = new D20Table().at("Ana", 2);
  const blow = table.gm("hazard", { figures: ["Ana"], damage: 4 });
  table.act("Ana", "passRounds", { rounds: 2 }, [1, 1], { by: GM });
  table.void(blow);
  expect(table.health("Ana")).toEqual([2, "hurt"]);
});

test("D26: the stable save each hour to wake disabled, and new damage starts the dying again", () => {
  const table = new D20Table().at("Ana", -3, "stable");
  table.act("Ana", "passHours", { hours: 1 }, [14], { by: GM });
  expect(table.refusal("Ana", "check")).toMatch(/^D26/);
  table.act("Ana", "passHours", { hours: 8 }, [14, 15], { by: GM });
  expect(table.health("Ana")).toEqual([-3, "disabled"]);
  table.gm("hazard", { figures: ["Ana"], damage: 1 });
  expect(table.health("Ana")).toEqual([-4, "dying"]);
});

test.each([
  [9, "dying"],
  [10, "stable"],
])("D26: a %i on Treat Injury +5 leaves the patient %s", (face, condition) => {
  const table = new D20Table().firstRound().at("Beto", -2);
  table.act("Ana", "treatInjury", {}, [face]);
  expect(table.health("Beto")).toEqual([-2, condition]);
  expect(table.refusal("Ana", "turn")).toMatch(/^D10/);
});

test("D27: the dead do nothing, and only a GM heals", () => {
  const table = new D20Table().at("Ana", -10);
  for (const action of ["check", "save", "attack"]) expect(table.refusal("Ana", action)).toMatch(/^D27/);
  expect(table.refusal("Beto", "setHealth")).toBe("Only a GM can do that.");
  expect(table.at("Ana", 12).health("Ana")).toEqual([12, "hurt"]);
});
