import { expect, test } from "vitest";
import { refusalOf } from "@/lib/dice/testing/refusals";
import { checkFor } from "../game/checks";
import { GameTable, ONLOOKER, playerOf } from "../testing/game-table";

const SHEET = {
  counters: [{ name: "Luck", start: 3, max: 4 }],
  rolls: [
    { name: "Espadón", formula: "1d20+4 # two hands" },
    { name: "Twice", formula: "2x1d6" },
  ],
};

const setUp = () => new GameTable("freeform").pc("Ana", SHEET).pc("Beto");

test("a saved roll comes from the sheet, with a step for each repeat", () => {
  const table = setUp();
  expect(table.act("Ana", "roll", {}, [11]).result).toMatchObject({ steps: [{ total: 15 }], needsApproval: false });
  expect(table.act("Ana", "roll", { roll: "Twice", difficulty: 4 }, [3, 4]).result).toMatchObject({
    steps: [{ outcome: "failure" }, { outcome: "success" }],
    needsApproval: true,
  });
});

test("a call names a saved roll, whatever its accents", () => {
  const table = setUp();
  expect(checkFor(table.world, table.figure("Ana"), "espadon")).not.toBeNull();
  expect(checkFor(table.world, table.figure("Beto"), "espadon")).toBeNull();
});

test("a counter moves by events, up to its maximum, in private", () => {
  const table = setUp();
  const spent = table.act("Ana", "count", { by: "−2" });
  expect(table.lines(spent, playerOf("Ana"))).toEqual(["Ana: Luck −2, now 1."]);
  expect(table.lines(spent, ONLOOKER)).toEqual([]);
  expect(table.refusal("Ana", "count", { by: 3 })).toBeNull();
  table.void(spent);
  expect(table.refusal("Ana", "count", { by: 2 })).toBe("Luck cannot go above 4.");
});

test("a saved formula is checked when it is saved", () => {
  expect(refusalOf(() => setUp().pc("Cruz", { rolls: [{ name: "A", formula: "1d" }] }))?.field).toBe("rolls.0.formula");
});
