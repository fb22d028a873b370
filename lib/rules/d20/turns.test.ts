import { expect, test } from "vitest";
import { GM } from "../testing/game-table";
import { D20Table, HERO, labelsOf } from "./testing/table";

const order = (table: D20Table) => table.world.stage.fight?.participants.map(({ figure }) => figure);
const ruleOf = (refusal: string | null) => refusal?.split(":")[0] ?? null;

test("D9: the highest goes first, then the higher Dexterity, then the winner of a roll-off", () => {
  const table = new D20Table({ Orco: { dexterity: 13 } });
  table.gm("fight.start", { foes: ["Orco"] });
  const rolled = table.gm("fight.initiative", {}, [10, 10, 10, 7, 7, 3, 4]);
  expect(order(table)).toEqual(["Orco", "Beto", "Ana"]);
  expect(labelsOf(rolled).slice(3)).toEqual(["rollOff.1", "rollOff.2", "rollOff.3", "rollOff.4"]);
});

test("D9: a latecomer who ties rolls off, unless hidden", () => {
  const table = new D20Table().npc("Late", HERO).npc("Lurker", HERO).firstRound();
  table.gm("fight.add", { hidden: ["Lurker"] }, [15]);
  table.gm("fight.add", { foes: ["Late"] }, [5, 2, 9]);
  expect(order(table)).toEqual(["Ana", "Lurker", "Orco", "Late", "Beto"]);
});

test("D9: acting out of turn is refused, and a GM can override on the record", () => {
  const table = new D20Table().firstRound();
  expect(table.refusal("Beto", "turn")).toMatch(/^D9/);
  const { result } = table.act("Beto", "turn", {}, [2], { override: "A readied blow" });
  expect(result.override).toMatchObject({ reason: "A readied blow", breaches: [{ rule: "D9" }] });
  expect(table.stage().waitingOn).toEqual(["Ana"]);
});

test.each([
  ["attack", "move", null],
  ["attack", "step", null],
  ["move", "move", null],
  ["fullAttack", "step", null],
  ["power", "pickUp", null],
  ["none", "step", null],
  ["fullAttack", "move", "D10"],
  ["run", "pickUp", "D10"],
  ["none", "none", "D10"],
  ["move", "step", "D11"],
  ["charge", "step", "D11"],
  ["withdraw", "step", "D11"],
])("D10, D11: %s with %s breaks %s", (action, move, rule) => {
  expect(ruleOf(new D20Table().firstRound().refusal("Ana", "turn", { action, move }))).toBe(rule);
});

test("D10: the budget carries over a turn played in parts, and comes back with the next", () => {
  const table = new D20Table().firstRound();
  table.act("Ana", "check", {}, [10]);
  expect(table.row("Ana")).toContain("A move action left");
  expect(table.refusal("Ana", "turn")).toMatch(/^D10/);
  expect(table.preview("Ana", "check", { reaction: true }).needsApproval).toBe(true);
  table.act("Ana", "turn", { action: "move" });
  expect(table.stage().waitingOn).toEqual(["Orco"]);
  table.gm("fight.next");
  table.gm("fight.next");
  expect(table.refusal("Ana", "turn", { action: "fullAttack" })).toBeNull();
});

test("D10: a turn that waits for a verdict has spent its actions, but neither hurts nor passes", () => {
  const table = new D20Table().firstRound();
  const turn = table.act("Ana", "turn", { modifier: 1 }, [10, 2]);
  expect([table.health("Orco")[0], table.stage().waitingOn]).toEqual([30, ["Ana"]]);
  expect(table.refusal("Ana", "turn")).toMatch(/^D10/);
  table.approve(turn);
  expect(table.health("Orco")[0]).toBe(25);
});

test("D10: a paused turn that the GM has moved past does not open the round twice", () => {
  const table = new D20Table({ Beto: { actionPoints: 1 } }).firstRound();
  table.gm("fight.next");
  table.gm("fight.next");
  const turn = table.act("Beto", "turn", {}, [2]);
  table.gm("fight.next");
  table.decide(turn, "stand");
  expect([table.world.stage.fight?.round, table.stage().waitingOn]).toEqual([2, ["Ana"]]);
});

test.each([
  ["move", 30, null],
  ["move", 31, "D12"],
  ["run", 120, null],
  ["run", 121, "D12"],
  ["charge", 9, "D18"],
  ["charge", 10, null],
  ["charge", 60, null],
  ["charge", 61, "D18"],
  ["withdraw", 60, null],
  ["withdraw", 61, "D23"],
])("D12, D18, D23: to %s %i ft breaks %s", (action, actionFeet, rule) => {
  expect(ruleOf(new D20Table().firstRound().refusal("Ana", "turn", { action, actionFeet }))).toBe(rule);
});

test("D12: two moves cover double, and distances come with metres", () => {
  const table = new D20Table().firstRound();
  const turn = table.act("Ana", "turn", { move: "move", moveFeet: 30, action: "move", actionFeet: 25 });
  expect(table.lines(turn)).toEqual(["Ana covers 30 ft (9 m).", "Ana covers 25 ft (7.5 m)."]);
});

test.each([
  ["D18", { action: "charge" }, 10, 13],
  ["D19", { defensive: true }, 4, 17],
])("%s: the stance changes the attack, and Defence until the next turn", (_, values, modifier, defence) => {
  const table = new D20Table().firstRound();
  const anaDefence = () =>
    table.preview("Orco", "turn", { target: "Ana" }, { override: "now" }).roll?.difficulty?.value;
  expect(table.act("Ana", "turn", values, [1]).result.steps[0]?.modifier).toBe(modifier);
  table.gm("fight.next");
  expect(anaDefence()).toBe(defence);
  table.gm("fight.next");
  expect(anaDefence()).toBe(15);
});

test("D18: a charge needs a melee weapon and room to run", () => {
  const table = new D20Table().firstRound();
  expect(table.refusal("Ana", "turn", { action: "charge", weapon: "pistol" })).toMatch(/^D18/);
  expect(table.engage("Ana", "Orco").refusal("Ana", "turn", { action: "charge" })).toMatch(/^D18/);
});

test("D20: the tracker sees flanking in melee, and otherwise it is the player's claim", () => {
  const table = new D20Table().firstRound();
  const seen = (values: object = {}) => {
    const { roll, needsApproval } = table.preview("Ana", "turn", values);
    return [roll?.modifier, needsApproval];
  };
  expect(seen()).toEqual([8, false]);
  expect(seen({ flanking: "yes" })).toEqual([10, true]);
  table.engage("Beto", "Orco");
  expect(seen()).toEqual([10, false]);
  expect(seen({ flanking: "no" })).toEqual([8, false]);
  expect(seen({ weapon: "pistol" })).toEqual([5, false]);
  expect(table.refusal("Ana", "turn", { weapon: "pistol", flanking: "yes" })).toMatch(/^D20/);
  table.at("Beto", -1);
  expect(seen()).toEqual([8, false]);
});

test.each([
  [{ action: "move" }, true],
  [{ action: "run" }, true],
  [{ action: "none", move: "standUp" }, true],
  [{ action: "none", move: "rummage" }, true],
  [{ action: "none", move: "pickUp" }, false],
  [{ action: "none", move: "move", toward: "Orco" }, false],
  [{ action: "none", move: "step" }, false],
  [{ action: "withdraw" }, false],
])("D22, D23: %j provokes: %s", (values, provokes) => {
  const table = new D20Table().firstRound().engage("Ana", "Orco");
  table.act("Ana", "turn", values);
  expect(table.refusal("Orco", "opportunity") === null).toBe(provokes);
});

test("D22: a melee attack engages, and moving off afterwards ends it", () => {
  const table = new D20Table().firstRound();
  table.act("Ana", "turn", { move: "move" }, [2]);
  expect(table.row("Orco")).toContain("Engaged with Ana");
  table.act("Orco", "turn", { target: "Ana", move: "move", order: "after" }, [2]);
  expect(table.row("Ana")).toEqual(["Unhurt", "Has an attack of opportunity on Orco", "Initiative 15"]);
  expect(table.stage().waitingOn).toEqual(["Beto", "Ana"]);
  table.act("Ana", "letPass");
  expect(table.stage().waitingOn).toEqual(["Beto"]);
});

test("D22: one a round", () => {
  const table = new D20Table().firstRound().engage("Orco", "Ana", "Beto");
  table.act("Ana", "turn", { action: "run" });
  table.act("Orco", "opportunity", {}, [7, 1]);
  expect(table.health("Ana")[0]).toBe(26);
  table.gm("fight.next");
  table.act("Beto", "turn", { action: "run" });
  expect(table.refusal("Orco", "opportunity")).toMatch(/^D22/);
});

test("D22: an opening lasts through the next round", () => {
  const table = new D20Table().firstRound().engage("Ana", "Orco");
  table.act("Ana", "turn", { action: "run" });
  for (let turn = 0; turn < 4; turn++) table.gm("fight.next");
  expect(table.refusal("Orco", "opportunity")).toBeNull();
  table.gm("fight.next");
  expect(table.refusal("Orco", "opportunity")).toMatch(/^D22/);
});

test("D22: a standing order strikes at once, or never", () => {
  const leave = (opportunity: string, faces: number[], hitPoints = 30) => {
    const table = new D20Table().firstRound().engage("Ana", "Orco").at("Ana", hitPoints);
    table.act("Orco", "orders", { opportunity }, [], { by: GM });
    const turn = table.act("Ana", "turn", { move: "move", weapon: "pistol" }, faces);
    expect(table.refusal("Orco", "opportunity")).toMatch(/^D22/);
    return labelsOf(turn);
  };
  expect(leave("always", [7, 1, 10, 1, 1])).toEqual(["opportunity.1", "opportunityDamage.1", "attack.1", "damage.1"]);
  expect(leave("always", [7, 1], 3)).toEqual(["opportunity.1", "opportunityDamage.1"]);
  expect(leave("never", [2])).toEqual(["attack.1"]);
});
