import { expect, test } from "vitest";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { HERO, kept, RyfTable } from "../ryf/testing/table";
import { GM, ONLOOKER, playerOf } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import { projectFigure, projectResult } from "./project";
import type { Viewpoint } from "./world";

const ANA = playerOf("Ana");

/** With what follows from them: 188 life points, Defence 85, +80 to shoot, initiative 83, a wound of 67 and 121 left. */
const BOSS = {
  ...{ physique: 47, dexterity: 43, dodge: 37, firearms: 37, perception: 41, reflexes: 39, armour: 33 },
  weapons: [{ name: "Cannon", damage: 1, capacity: 777 }],
  notes: "Afraid of cats",
};
const PLANTED = /\b(47|43|37|41|39|33|188|85|80|83|67|121|777|776)\b|cats/;

function everythingSeen(table: RyfTable, viewpoint: Viewpoint): string {
  const { world } = table;
  return JSON.stringify([
    table.log.map(({ result }) => projectResult(result, viewpoint)),
    world.figures.map((figure) => projectFigure(world, figure, viewpoint)),
    table.stage(viewpoint),
    table.actions("Ana", viewpoint),
  ]);
}

function ambush(): RyfTable {
  const table = new RyfTable().npc("Lurker", HERO);
  table.gm("fight.start", { foes: ["Orco"], hidden: ["Lurker"] });
  return table;
}

test("a foe's numbers reach GMs and nobody else", () => {
  const table = new RyfTable().npc("Boss", BOSS);
  const anyway = { override: "Go on" };
  table.gm("fight.start", { foes: ["Boss"] });
  table.gm("fight.initiative", {}, () => 3);
  table.act("Boss", "shoot", { target: "Beto", endTurn: false }, () => 2);
  table.act("Boss", "wound", { damage: 100 });
  table.gm("fight.next");
  table.act("Ana", "strike", { endTurn: false }, kept(5));
  table.act("Ana", "shoot", {}, [...kept(5), 1, 1], { by: GM });
  table.act("Boss", "setRounds", { rounds: 0 });
  table.act("Boss", "shoot", { target: "Beto" }, () => 1, anyway);

  expect(everythingSeen(table, GM)).toMatch(PLANTED);
  for (const viewpoint of [ANA, ONLOOKER]) expect(everythingSeen(table, viewpoint)).not.toMatch(PLANTED);
  expect(everythingSeen(table, ANA)).not.toContain("tooFewRounds");
  expect(table.lines(table.log.at(-3)!, ANA)).toEqual([
    "Glock: 1 round spent, 16 left.",
    "Ana hits Boss.",
    "Boss: Hurt.",
  ]);
});

test("against a foe's Defence a player sees their dice and the outcome, but no odds or margin", () => {
  const table = new RyfTable().fight();
  expect(table.preview("Ana", "strike").roll).toMatchObject({ odds: null, difficulty: { value: null, secret: true } });
  expect(table.preview("Ana", "strike", {}, { by: GM }).roll?.odds).not.toBeNull();
  const blow = table.act("Ana", "strike", {}, [...kept(4), 1, 1]);
  expect(projectResult(blow.result, ANA)?.steps[0]).toMatchObject({ total: 14, outcome: "success", levels: null });
  table.amend(blow, { "attack.1": { difficulty: 13 } });
  expect(projectResult(blow.result, ANA)?.steps[0]?.difficulty?.value).toBeNull();
});

test("a hidden foe is never named, and what is done to it alone never happened", () => {
  const table = ambush();
  table.gm("fight.initiative", {}, () => 5);
  const unseen = [
    table.gm("setDistance", { figure: "Lurker" }),
    table.act("Lurker", "wound", { damage: 3 }),
    table.act("Lurker", "shoot", { target: "Ana" }, kept(2)),
  ];
  const hit = table.act("Lurker", "shoot", { target: "Ana" }, [...kept(5), 2, 2]);
  const blast = table.act("Ana", "shrapnel", { targets: ["Lurker", "Orco"] }, () => 4, { by: GM });
  expect(everythingSeen(table, ANA)).not.toContain("Lurker");
  unseen.push(table.gm("fight.remove", { figure: "Lurker" }));

  expect(unseen.map(({ result }) => projectResult(result, ANA))).toEqual([null, null, null, null]);
  expect(sayIn("en", projectResult(hit.result, ANA)!.title)).toBe("Something happens");
  expect(table.lines(hit, ANA)[0]).toBe("Ana takes a wound of 4.");
  expect(projectResult(blast.result, ANA)?.steps.map(({ label }) => label)).toEqual(["zone.1", "attack.1", "damage.1"]);
});

test("a hidden foe is refused just as one that does not exist", () => {
  const table = ambush();
  const asTarget = (target: string) => refusalOf(() => table.preview("Ana", "shoot", { target }));
  const asActor = (actor: string) => refusalOf(() => table.preview(actor, "shoot", {}, { by: ANA }));
  expect(asTarget("Lurker")).toEqual(asTarget("Nobody"));
  expect(asTarget("Lurker")?.values).toEqual({ options: "Beto, Orco, none" });
  expect(asActor("Lurker")).toEqual(asActor("Nobody"));
});

test("a sheet's private side is for its player and the GMs", () => {
  const table = new RyfTable().pc("Spy", { concept: "Tourist", notes: "Double agent" });
  const seen = (viewpoint: Viewpoint) => JSON.stringify(projectFigure(table.world, table.figure("Spy"), viewpoint));
  expect([GM, playerOf("Spy"), ANA].map((viewpoint) => seen(viewpoint).includes("Double agent"))).toEqual([
    true,
    true,
    false,
  ]);
  expect(seen(ONLOOKER)).toContain("Tourist");
});
