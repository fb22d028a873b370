import { expect, test } from "vitest";
import { HERO, kept, RyfTable } from "../ryf/testing/table";
import { GM, ONLOOKER, playerOf } from "../testing/game-table";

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
  expect(buttons(playerOf("Ana"))).toMatchObject([{ action: "fight.endTurn", actor: "Ana" }]);
  expect([...buttons(playerOf("Beto")), ...buttons(ONLOOKER)]).toEqual([]);
  for (const { actor, action, values } of buttons()) {
    expect(new RyfTable().firstRound().refusal(actor, action, values)).toBeNull();
  }
});

test("a deleted character drops out of the tracker", () => {
  const table = new RyfTable().firstRound();
  table.characters.shift();
  table.gm("fight.next");
  expect(turn(table)).toEqual([1, "Orco"]);
});
