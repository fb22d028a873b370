import { describe, expect, test } from "vitest";
import { parseFormula } from "@/lib/dice/parse";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { LOCALES } from "@/lib/locales";
import { ruleSystem, SYSTEM_IDS } from "../registry";
import { judgeRoll } from "../resolve";
import { diffSheets } from "../sheets/diff";
import { readSheet, readyCharacters, scoresOf, sheetFields, sheetSections, sheetWarnings } from "../sheets/sheet";
import { exportSheet, importSheet } from "../sheets/transfer";
import { GM, ONLOOKER, playerOf, stored, type GameTable, type Played } from "../testing/game-table";
import { rulesMessages, sayEverything, TRANSLATORS } from "../testing/messages";
import { facesByLabel, NPCS, PCS, playMove, randomMove, readyTable, seeded } from "../testing/random-play";
import { adaptFormula, cannotAct, checkFor } from "./checks";
import { projectFigure, projectResult } from "./project";
import { runAction } from "./run";

// `npm run test:long` plays more games.
const SEEDS = [...Array(Number(process.env.BITACORA_GAMES ?? 1)).keys()];
const MOVES = 120;
const VIEWPOINTS = [GM, playerOf("Ana"), ONLOOKER];

function keysOf(messages: object, prefix = ""): string[] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : keysOf(value, `${prefix}${key}.`),
  );
}

function checkResult(table: GameTable, { result, snapshot, request, memory }: Played): void {
  expect(stored(result)).toEqual(result);
  sayEverything([result, VIEWPOINTS.map((viewpoint) => projectResult(result, viewpoint))]);
  for (const { label, formula, rolled, difficulty, modifier, modifiers, total, outcome, levels } of result.steps) {
    expect(label).toMatch(/^[a-zA-Z]+(\.unseen)?(\.\d+)+$/);
    expect(modifier).toBe(modifiers.reduce((sum, { value }) => sum + value, 0));
    const terms = { difficulty: difficulty?.value ?? null, modifier };
    expect(judgeRoll(table.rules, formula, rolled, terms)).toEqual([{ total, outcome, levels }]);
  }
  expect(runAction(snapshot, request, memory, () => expect.unreachable("a replay draws nothing"))).toEqual(result);
}

function checkViews(table: GameTable): void {
  const { world } = table;
  expect(stored(world)).toEqual(world);
  sayEverything(VIEWPOINTS.map((viewpoint) => table.stage(viewpoint)));
  for (const figure of world.figures) {
    sayEverything([projectFigure(world, figure, GM), table.actions(figure.id, GM), cannotAct(world, figure)]);
    sayEverything(adaptFormula(world, figure, parseFormula("1o3d10+1d20")));
  }
}

/** All that Ana's player can find out. */
function observed(table: GameTable, from: number) {
  const viewpoint = playerOf("Ana");
  const cards = table.log
    .slice(from)
    .flatMap(({ result }) => (result.quiet ? [] : (projectResult(result, viewpoint) ?? [])));
  const actions = table.actions("Ana");
  const previews = actions.map(({ id }) => refusalOf(() => table.preview("Ana", id)) ?? table.preview("Ana", id));
  return { cards, actions, previews, stage: table.stage(viewpoint) };
}

test("every language has the same messages", () => {
  expect(keysOf(rulesMessages("es")).sort()).toEqual(keysOf(rulesMessages("en")).sort());
});

describe.each(SYSTEM_IDS)("%s", (id) => {
  const system = ruleSystem(id);
  const { rules } = readyTable(id);

  test("has a sheet with distinct fields, and words for all of it", () => {
    const ids = sheetFields(rules).map((field) => field.id);
    expect(new Set(ids).size).toBe(ids.length);
    sayEverything([sheetSections(rules), system.settings]);
  });

  test.each(LOCALES)("has ready-made characters in %s that raise no warning and survive a file", (locale) => {
    const ready = readyCharacters(rules, TRANSLATORS[locale]);
    expect(ready.length).toBeGreaterThan(0);
    for (const { name, description, sheet } of ready) {
      expect(sheetWarnings(rules, sheet)).toEqual([]);
      expect(importSheet(rules, exportSheet(rules, { name, description, sheet }))).toEqual({
        name,
        description,
        sheet,
      });
      sayEverything(diffSheets(rules, readSheet(rules, {}), sheet));
    }
  });

  test("gives a check for every score", () => {
    const { world } = readyTable(id);
    for (const figure of world.figures) {
      for (const score of scoresOf(rules, [figure.sheet])) {
        const check = checkFor(world, figure, score.id);
        expect(check).not.toBeNull();
        sayEverything([score, check]);
      }
    }
  });

  test.each(["blank", "ready", "fighting"])("runs or refuses every action at its defaults, at a %s table", (kind) => {
    const setUp = (): GameTable => {
      const table = readyTable(id);
      if (kind === "blank") for (const character of table.characters) character.sheet = readSheet(rules, {});
      if (kind === "fighting" && system.game.fight) {
        playMove(table, { actor: null, action: "fight.start", values: { foes: NPCS }, by: GM }, "start");
        playMove(table, { actor: null, action: "fight.initiative", values: {}, by: GM }, "initiative");
      }
      return table;
    };
    for (const actor of [null, ...PCS, ...NPCS]) {
      const ids = setUp()
        .actions(actor, GM)
        .map((action) => action.id);
      expect(new Set(ids).size).toBe(ids.length);
      for (const action of ids) {
        const table = setUp();
        sayEverything(playMove(table, { actor, action, values: {}, by: GM }, action));
        table.log.slice(-1).forEach((played) => checkResult(table, played));
      }
    }
  });

  test.each(SEEDS)("holds together through random play, amendments and voids (seed %i)", (seed) => {
    const table = readyTable(id, seed);
    const random = seeded(`play ${seed}`);
    for (let count = 0; count < MOVES; count++) {
      const move = randomMove(table, random);
      if (!move) continue;
      const { actor, action, values, by, override } = move;
      const foreseen = refusalOf(() => sayEverything(table.preview(actor, action, values, { by, override })));
      const refusal = playMove(table, move, `${seed} ${count}`);
      sayEverything(refusal);
      expect(refusal).toEqual(foreseen);
      if (refusal) continue;

      const played = table.log.at(-1)!;
      checkResult(table, played);
      const before = played.result.steps;
      if (before[0] && random(3) === 0) {
        table.amend(played, { [before[0].label]: { adjustment: random(41) - 20 } }, facesByLabel(`${seed} ${count}`));
        checkResult(table, played);
        for (const { label, rolled } of before)
          expect(played.result.steps).toContainEqual(expect.objectContaining({ label, rolled }));
      }
      if (random(12) === 0) table.void(table.log[random(table.log.length)]!);
      if (count % 8 === 0) checkViews(table);
    }
  });

  if (!system.game.fight) return;

  test.each(SEEDS)("shows a player the same with and without a hidden foe (seed %i)", (seed) => {
    const [plain, haunted] = [readyTable(id, seed), readyTable(id, seed)];
    haunted.npc("Lurker", haunted.characters[0]!.sheet);
    plain.gm("fight.start", { foes: NPCS });
    haunted.gm("fight.start", { foes: NPCS, hidden: ["Lurker"] });
    expect(observed(haunted, 0)).toEqual(observed(plain, 0));

    const random = seeded(`hidden ${seed}`);
    for (let count = 0; count < MOVES / 2; count++) {
      const turning = count === 0 ? "fight.initiative" : "fight.next";
      const move = count % 3 === 0 ? { actor: null, action: turning, values: {}, by: GM } : randomMove(plain, random);
      const from = plain.log.length;
      if (!move || playMove(plain, move, `${seed} ${count}`)) continue;
      expect(playMove(haunted, move, `${seed} ${count}`)).toBeNull();
      expect(observed(haunted, from)).toEqual(observed(plain, from));
    }
  });
});
