import { expect, test } from "vitest";
import { HERO, kept, RyfTable } from "../ryf/testing/table";
import { GM, ONLOOKER, playerOf } from "../testing/game-table";
import { sayIn } from "../testing/messages";

const turn = (table: RyfTable) => [table.world.stage.fight?.round, ...table.stage().waitingOn];

test("turns go round in order, quietly, and a player ends their own", () => {
  const table = new RyfTable().firstRound();
  expect(turn(table)).toEqual([1, "Ana"]);
  expect(table.refusal("Beto", "fight.endTurn")).not.toBeNull();
  expect(table.act("Ana", "fight.endTurn").result.quiet).toBe(true);
  expect(turn(table)).toEqual([1, "Orco"]);
  expect(table.refusal("Ana", "shoot")).toMatch(/turn in this round is over/);
  table.gm("fight.next");
  table.gm("fight.next");
  expect(turn(table)).toEqual([2, "Ana"]);
});

test("the skipped, the fallen and the removed are passed over", () => {
  const table = new RyfTable().firstRound().wound("Orco", 24);
  table.gm("fight.skip", { figure: "Beto" });
  table.gm("fight.next");
  expect(turn(table)).toEqual([2, "Ana"]);
  table.gm("fight.remove", { figure: "Ana" });
  expect(turn(table)).toEqual([2, "Beto"]);
  table.wound("Beto", 24).gm("fight.next");
  expect(turn(table)).toEqual([3]);
});

test("a freed side acts in any order, once each a round", () => {
  const table = new RyfTable().firstRound();
  table.gm("fight.free", { side: "party" });
  expect(table.refusal("Beto", "shoot")).toBeNull();
  table.act("Beto", "fight.endTurn");
  expect(turn(table)).toEqual([1, "Ana"]);
  table.act("Ana", "fight.endTurn");
  expect(turn(table)).toEqual([1, "Orco"]);
  table.gm("fight.next");
  expect(turn(table)).toEqual([2, "Ana", "Beto"]);
});

test("a latecomer rolls initiative and does not take the turn from anyone", () => {
  const table = new RyfTable().npc("Late", { ...HERO, reflexes: 9 }).firstRound();
  table.gm("fight.add", { foes: ["Late"] }, kept(9));
  expect(turn(table)).toEqual([1, "Ana"]);
  table.gm("fight.next");
  expect(turn(table)).toEqual([1, "Late"]);
});

test("a hidden foe acts at any time, and joins the order once revealed", () => {
  const table = new RyfTable().npc("Lurker", HERO).firstRound();
  table.gm("fight.add", { hidden: ["Lurker"] }, kept(7));
  expect(table.refusal("Lurker", "shoot")).toBeNull();
  table.gm("fight.reveal", { figure: "Lurker" });
  table.gm("fight.next");
  expect(table.stage(ONLOOKER).waitingOn).toEqual(["Lurker"]);
});

test("each person gets the buttons that are theirs, and every one works", () => {
  const buttons = (viewpoint = GM) => {
    const [panel] = new RyfTable().firstRound().stage(viewpoint).panels;
    return [...panel!.buttons, ...panel!.rows.flatMap((row) => row.buttons)];
  };
  expect(buttons(playerOf("Ana")).map(({ label }) => sayIn("en", label))).toEqual([
    "End turn",
    "Shoot (Glock)",
    "Attack in melee (Knife)",
  ]);
  expect(buttons().filter(({ seldom }) => !seldom)).toMatchObject([{ action: "fight.next" }]);
  expect([...buttons(playerOf("Beto")), ...buttons(ONLOOKER)]).toEqual([]);
  for (const { actor, action, values } of [...buttons(), ...buttons(playerOf("Ana"))]) {
    expect(new RyfTable().firstRound().refusal(actor, action, values)).toBeNull();
  }
});

test("a GM's buttons say whose they are, and an empty weapon gives way to reloading", () => {
  const table = new RyfTable().npc("Thug", { weapons: [{ name: "Derringer", capacity: 1 }] });
  table.gm("fight.start", { party: ["Ana"], foes: ["Thug"] });
  table.gm("fight.initiative", {}, [...kept(2), ...kept(9)]);
  const labels = () =>
    table
      .stage()
      .panels[0]!.rows.flatMap(({ buttons }) =>
        buttons.flatMap(({ actor, label }) => (actor ? [sayIn("en", label)] : [])),
      );
  expect(labels()).toEqual(["Thug: Shoot (Derringer)"]);
  table.act("Thug", "shoot", {}, kept(2));
  table.gm("fight.next");
  expect(labels()).toEqual(["Reload (Derringer)", "Thug: Attack in melee (Unarmed)"]);
});

test("R25: an attack ends the turn, and a second one in it waits for the GM", () => {
  const table = new RyfTable().firstRound();
  const acting = () => table.stage().panels[0]!.waitingOn;
  const buttons = () =>
    table.stage(playerOf("Ana")).panels[0]!.rows.flatMap((row) => row.buttons.map(({ label }) => sayIn("en", label)));
  const first = table.act("Ana", "shoot", { endTurn: false }, kept(2));
  expect([first.result.needsApproval, acting(), buttons()]).toEqual([false, ["Ana"], ["End turn"]]);

  const second = table.act("Ana", "shoot", {}, [...kept(6), 3, 4]);
  expect([second.result.needsApproval, table.life("Orco"), acting()]).toEqual([true, 24, ["Ana"]]);
  expect(table.lines(second)).toContain("Ana acts again in the same turn, if the GM allows it.");

  table.void(second);
  table.void(first);
  expect(table.act("Ana", "shoot", {}, kept(2)).result.needsApproval).toBe(false);
  expect(acting()).toEqual(["Orco"]);
  expect(table.refusal("Ana", "shoot")).toContain("over");
  table.gm("fight.next");
  table.gm("fight.next");
  expect(table.act("Ana", "shoot", {}, kept(2)).result.needsApproval).toBe(false);
});

test.each([
  ["gives the turn back", 0, [1, "Beto"]],
  ["leaves the next round as it is, once a turn of it has been played", 1, [2, "Orco"]],
])("voiding the attack that ended a round %s", (_, turnsSince, after) => {
  const table = new RyfTable().firstRound();
  table.gm("fight.next");
  table.gm("fight.next");
  const last = table.act("Beto", "shoot", {}, kept(2));
  expect(turn(table)).toEqual([2, "Ana"]);
  if (turnsSince > 0) table.gm("fight.next");
  table.void(last);
  expect(turn(table)).toEqual(after);
});

test("the likeliest action comes first", () => {
  const first = (table: RyfTable) => [table.actions("Ana")[0]?.id, table.actions(null)[0]?.id];
  expect(first(new RyfTable())).toEqual(["check", "fight.start"]);
  expect(first(new RyfTable().firstRound())).toEqual(["shoot", "fight.add"]);
});

test("a deleted character drops out of the tracker", () => {
  const table = new RyfTable().firstRound();
  table.characters.shift();
  table.gm("fight.next");
  expect(turn(table)).toEqual([1, "Orco"]);
});

test("the GM alone is told of a fight with no foes, since a hidden one would silence it", () => {
  const table = new RyfTable();
  const warned = (who) => table.stage(who).panels[0].status.some((line) => /no foes/.test(sayIn("en", line)));
  table.gm("fight.start");
  expect([GM, playerOf("Ana")].map(warned)).toEqual([true, false]);
  table.gm("fight.add", { hidden: ["Orco"] });
  expect(warned(GM)).toBe(false);
});
