import { expect, test } from "vitest";
import { projectFigure, projectResult } from "../game/project";
import type { Viewpoint } from "../game/world";
import type { SystemId } from "../registry";
import { GameTable, GM, ONLOOKER, playerOf } from "../testing/game-table";

const ANA = playerOf("Ana");

function everythingSeen(table: GameTable, viewpoint: Viewpoint): string {
  const { world } = table;
  return JSON.stringify([
    table.log.map(({ result }) => projectResult(result, viewpoint)),
    world.figures.map((figure) => projectFigure(world, figure, viewpoint)),
    table.stage(viewpoint),
    table.actions("Ana", viewpoint),
  ]);
}

/** Ana goes first. */
function duel(system: SystemId, ana: object, foe: object): GameTable {
  const table = new GameTable(system).pc("Ana", { initiative: 9, ...ana }).npc("Boss", foe);
  table.gm("fight.start", { foes: ["Boss"] });
  table.gm("fight.initiative", {}, () => 2);
  return table;
}

test.each([
  ["d20", 2],
  ["d20", 20],
  ["fudge", 2],
] as const)(
  "D29: in %s, dice showing %i look the same against any secret Defence until the player decides",
  (system, face) => {
    const seen = [-5, 0, 2, 4, 7, 20].map((defence) => {
      const table = duel(system, { actionPoints: 1 }, { defence });
      const preview = table.preview("Ana", "turn");
      expect(table.act("Ana", "turn", {}, () => face).result.pause).not.toBeNull();
      return JSON.stringify(preview) + everythingSeen(table, ANA);
    });
    expect(new Set(seen).size).toBe(1);
  },
);

test("D29: an NPC's side of an opposed check shows in nothing until the player decides", () => {
  const seen = [-5, 0, 3, 20].map((spot) => {
    const table = duel("d20", { actionPoints: 1 }, { spot });
    table.act("Ana", "opposed", { score: "hide", against: "spot" }, () => 10);
    return everythingSeen(table, ANA);
  });
  expect(new Set(seen).size).toBe(1);
});

test("D13 to D16: a foe's numbers reach GMs and nobody else", () => {
  const boss = {
    ...{ hitPoints: 777, defence: 47, constitution: 37, reduction: 43, fortitude: 41, speed: 123, actionPoints: 71 },
    attacks: [{ name: "Hook", first: 59, damage: "1d4" }],
    feats: [{ name: "Afraid of cats", modifier: 1 }],
  };
  const planted = /\b(777|47|37|43|41|123|71|59|53|724)\b|cats/;
  const table = duel("d20", { attacks: [{ name: "Cannon", first: 90, damage: "96" }] }, boss);
  expect(table.act("Ana", "turn", {}, () => 2).drawn).toContain("massive.1");
  table.act("Boss", "turn", { move: "move" }, () => 2);
  expect(everythingSeen(table, GM)).toMatch(planted);
  for (const viewpoint of [ANA, ONLOOKER]) expect(everythingSeen(table, viewpoint)).not.toMatch(planted);
});

test("F4: wounds of one level look the same whatever Defence lay behind them", () => {
  const seen = [-2, -1, 0].map((defence) => {
    const table = duel("fudge", { attacks: [{ name: "Sabre", first: 1, damage: 3 }] }, { defence });
    expect(
      table.lines(
        table.act("Ana", "turn", {}, () => 2),
        ANA,
      ),
    ).toEqual(["Boss’s state: Hurt."]);
    return everythingSeen(table, ANA);
  });
  expect(new Set(seen).size).toBe(1);
});

test("D16: the victim of a hidden foe sees their own save, and nothing of the foe", () => {
  const table = new GameTable("d20").pc("Ana", { hitPoints: 30, actionPoints: 1 });
  table.npc("Lurker", { attacks: [{ name: "Dirk", damage: "11" }] }).gm("fight.start", { hidden: ["Lurker"] });
  const { result } = table.act("Lurker", "turn", { target: "Ana" }, [15, 12]);
  expect(projectResult(result, ANA)?.pause?.options).toHaveLength(2);
  expect(everythingSeen(table, ANA)).not.toMatch(/Lurker|Dirk|unseen/);
});
