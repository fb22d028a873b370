import { expect, test } from "vitest";
import { parseFormula } from "@/lib/dice/parse";
import { rollWithFaces } from "@/lib/dice/roll";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { words } from "../phrase";
import { kept, RyfTable } from "../ryf/testing/table";
import { GM, ONLOOKER, playerOf } from "../testing/game-table";
import { sayIn } from "../testing/messages";
import type { Action } from "./contract";
import { Interruption, Run } from "./play";
import { projectResult } from "./project";
import { NO_MEMORY, type Memory } from "./result";
import { decide } from "./run";

test("costs are taken at once, consequences wait for the verdict, and a void refunds both", () => {
  const table = new RyfTable().fight();
  const shot = table.act("Ana", "shoot", { modifier: 1 }, [...kept(6), 3, 4]);
  const state = () => [table.rounds("Ana", "glock"), table.life("Orco")];
  expect(state()).toEqual([16, 24]);
  table.approve(shot);
  expect(state()).toEqual([16, 19]);
  table.void(shot);
  expect(state()).toEqual([17, 24]);
});

test("amendments keep the dice: they use the first, draw what is missing, and never draw twice", () => {
  const table = new RyfTable().fight();
  const shot = table.act("Ana", "shoot", {}, kept(2));
  const amend = (adjustment: number, faces: number[] = []) => {
    table.amend(shot, { "attack.1": { adjustment } }, faces);
    return 24 - table.life("Orco") + 2;
  };
  expect(amend(11, [6, 1, 2, 3])).toBe(12);
  expect(amend(1)).toBe(9);
  expect(sayIn("en", shot.result.steps[1]!.notes[0]!)).toBe("only the first 2 dice count: 9");
  expect(amend(31, [4, 5])).toBe(21);
  expect(amend(21)).toBe(16);
  amend(0);
  expect(table.life("Orco")).toBe(24);
  expect(shot.result.steps.map(({ unused }) => unused)).toEqual([false, true, true]);
  expect(amend(31)).toBe(21);
  expect(shot.drawn).toEqual(["attack.1", "damage.1", "damage.1.2"]);
});

test("an amendment hands no target another's damage, and rests on the world as it was", () => {
  const table = new RyfTable().fight();
  const fire = table.act("Ana", "suppress", { targets: ["Beto", "Orco"] }, [...kept(2), ...kept(3), 4, 4]);
  table.wound("Ana", 30).gm("fight.end");
  table.amend(fire, { "attack.1": { difficulty: 10 } }, [1, 2]);
  expect([table.life("Beto"), table.life("Orco")]).toEqual([21, 18]);
});

test("a snapshot holds only the figures that the action needs", () => {
  const { snapshot } = new RyfTable().act("Ana", "shoot", { target: "Beto" }, kept(2));
  expect(snapshot.figures.map(({ id }) => id)).toEqual(["Ana", "Beto"]);
});

test("a preview gives exact odds", () => {
  expect(new RyfTable().preview("Ana", "check", { skill: "drive", difficulty: 15 }).roll?.odds?.success).toBeCloseTo(
    0.5,
    9,
  );
});

test("players act only with their own characters, and never override or run the table", () => {
  const table = new RyfTable();
  const by = playerOf("Ana");
  expect(table.refusal("Beto", "check", {}, { by })).toMatch(/someone else’s/);
  expect(table.refusal("Ana", "check", {}, { by, override: "Please" })).toBe("Only a GM can do that.");
  expect(table.refusal(null, "passDays", {}, { by })).toBe("Only a GM can do that.");
  expect(refusalOf(() => table.preview("Ana", "fly"))?.kind).toBe("missing");
  expect([table.actions("Beto", by), table.actions(null, by), table.actions("Ana", ONLOOKER)]).toEqual([[], [], []]);
});

test("a pause tells nothing against a secret number, and goes on with the decision", () => {
  const { world } = new RyfTable();
  const boost = { label: words("Boost"), value: 4, source: "rule" } as const;
  const cost = { figure: "Ana", change: { type: "rests" } };
  const action: Action = {
    ...{ id: "leap", scope: "figure", group: words("Test"), label: words("Leap") },
    run(play) {
      const difficulty = { value: 12, name: null, secret: true, source: "gm" } as const;
      const step = play.roll({
        name: "check",
        title: words("Leap"),
        figure: play.actor,
        formula: parseFormula("d20"),
        difficulty,
      });
      const options = [
        { id: "spend", label: words("Spend"), modifier: boost, costs: [cost] },
        { id: "stand", label: words("Stand") },
      ];
      play.offer(step, { prompt: words("Well?"), options, default: "stand" });
      play.say(words(String(step.outcome)));
    },
  };
  const resolve = (memory: Memory) => {
    const request = { action: "leap", actor: "Ana", values: {}, by: playerOf("Ana") };
    const run = new Run(world, action, request, memory, ({ formula }) => rollWithFaces(formula, [9]));
    try {
      action.run(run, {});
    } catch (error) {
      expect(error).toBeInstanceOf(Interruption);
    }
    return run.result();
  };

  const paused = resolve(NO_MEMORY);
  expect(projectResult(paused, playerOf("Ana"))).toMatchObject({
    steps: [{ total: 9, outcome: null, levels: null, open: true }],
    lines: [],
    pause: { step: "check.1", options: [{ id: "spend" }, { id: "stand" }] },
  });
  expect(projectResult(paused, playerOf("Beto"))?.pause?.options).toEqual([]);
  expect(projectResult(paused, GM)?.steps[0]?.outcome).toBe("failure");

  const memory = { ...NO_MEMORY, steps: paused.steps };
  expect(refusalOf(() => decide(world, paused.pause!, memory, "fly"))?.code).toBe("notAnOption");
  expect(resolve(decide(world, paused.pause!, memory, "spend"))).toMatchObject({
    steps: [{ total: 13, outcome: "success", open: false }],
    costs: [cost],
    pause: null,
  });
});
