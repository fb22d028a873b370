import { expect, test } from "vitest";
import { projectResult } from "../game/project";
import { GM, ONLOOKER, playerOf } from "../testing/game-table";
import { sayIn } from "../testing/messages";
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
  expect(table.act("Ana", "turn", values).result.pause?.figure).toBe(provokes ? "Orco" : undefined);
});

test("D22: a melee attack engages, and moving off afterwards ends it", () => {
  const table = new D20Table().firstRound();
  table.act("Ana", "turn", { move: "move" }, [2]);
  expect(table.row("Orco")).toContain("Engaged with Ana");
  const turn = table.act("Orco", "turn", { target: "Ana", move: "move", order: "after" }, [2]);
  expect(table.row("Orco")).toContain("Waiting for an attack of opportunity by Ana");
  expect(table.stage().waitingOn).toEqual(["Ana"]);
  table.decide(turn, "pass");
  expect(table.row("Ana")).toEqual(["Unhurt", "Initiative 15"]);
  expect(table.stage().waitingOn).toEqual(["Beto"]);
});

const SHOOT_AND_RUN = { move: "move", weapon: "pistol" };

test("D22: the turn draws nothing and cannot go on until the foe has chosen, though its odds can be previewed", () => {
  const table = new D20Table().firstRound().engage("Ana", "Orco");
  expect(table.preview("Ana", "turn", SHOOT_AND_RUN).roll?.modifier).toBe(5);
  const turn = table.act("Ana", "turn", { action: "move", endTurn: false });
  expect(turn.drawn).toEqual([]);
  expect(table.refusal("Ana", "turn", { weapon: "pistol" })).toMatch(/^D22/);
  expect(table.refusal("Ana", "fight.endTurn")).toMatch(/^D22/);
  table.decide(turn, "pass");
  expect(table.refusal("Ana", "turn", { weapon: "pistol" })).toBeNull();
});

test.each([
  [30, [7, 1, 2], ["opportunity.1", "opportunityDamage.1", "attack.1"]],
  [3, [7, 1], ["opportunity.1", "opportunityDamage.1"]],
])("D22: a blow on a mover with %i hit points comes before the rest of the turn", (hitPoints, faces, labels) => {
  const table = new D20Table().firstRound().engage("Ana", "Orco").at("Ana", hitPoints);
  const turn = table.decide(table.act("Ana", "turn", SHOOT_AND_RUN), "strike.cutlass", faces);
  expect([labelsOf(turn), table.health("Ana")[0]]).toEqual([labels, hitPoints - 4]);
});

test("D22: players see that a foe is choosing, and neither its weapons nor a hidden foe", () => {
  const table = new D20Table().npc("Lurker", HERO).firstRound();
  table.gm("fight.add", { hidden: ["Lurker"] }, [1]);
  table.act("Lurker", "turn", { target: "Ana" }, [2]);
  const { result } = table.engage("Ana", "Orco").act("Ana", "turn", { action: "run" });
  for (const viewpoint of [playerOf("Ana"), ONLOOKER]) {
    expect(projectResult(result, viewpoint)?.pause).toMatchObject({ figure: "Orco", options: [] });
    expect(JSON.stringify([projectResult(result, viewpoint), table.stage(viewpoint)])).not.toMatch(/cutlass|Lurker/i);
  }
  expect(table.decide(table.log.at(-1)!, "pass").result.pause).toBeNull();
});

test("D22: one a round, even when two turns are waiting for it", () => {
  const table = new D20Table().firstRound().engage("Orco", "Ana", "Beto");
  table.gm("fight.free", { side: "party", free: true });
  const [ana, beto] = ["Ana", "Beto"].map((id) =>
    table.act(id, "turn", { move: "standUp", action: "none", endTurn: false }),
  );
  table.decide(beto!, "strike.cutlass", [2]);
  expect(() => table.decide(ana!, "strike.cutlass", [2])).toThrow(expect.objectContaining({ values: { rule: "D22" } }));
  table.decide(ana!, "pass");
  expect(table.act("Ana", "turn", { action: "move" }).result.pause).toBeNull();
});

test("D9, D29: initiative waits for a point, and cannot be rolled again meanwhile", () => {
  const table = new D20Table({ Beto: { actionPoints: 1 } });
  table.gm("fight.start", { foes: ["Orco"] });
  const rolled = table.gm("fight.initiative", {}, [15, 12, 10]);
  expect(table.refusal(null, "fight.initiative")).not.toBeNull();
  expect(sayIn("en", table.stage().panels[0]!.status[0]!)).toBe("Initiative waits for a decision");
  table.decide(rolled, "spend");
  expect([order(table), table.world.stage.fight?.round]).toEqual([["Beto", "Ana", "Orco"], 1]);
});

test("D22: a standing order strikes at once, or never", () => {
  const leave = (opportunity: string, faces: number[], hitPoints = 30) => {
    const table = new D20Table().firstRound().engage("Ana", "Orco").at("Ana", hitPoints);
    table.act("Orco", "orders", { opportunity }, [], { by: GM });
    const turn = table.act("Ana", "turn", { move: "move", weapon: "pistol" }, faces);
    expect(turn.result.pause).toBeNull();
    return labelsOf(turn);
  };
  expect(leave("always", [7, 1, 10, 1, 1])).toEqual(["opportunity.1", "opportunityDamage.1", "attack.1", "damage.1"]);
  expect(leave("always", [7, 1], 3)).toEqual(["opportunity.1", "opportunityDamage.1"]);
  expect(leave("never", [2])).toEqual(["attack.1"]);
});
