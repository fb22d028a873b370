import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "@/lib/dice/testing/arbitraries";
import { GM } from "../testing/game-table";
import { kept, RyfTable } from "./testing/table";

test("R9: life points are Physique times a setting, and wounds are listed less armour", () => {
  expect(new RyfTable({ lifePerPhysique: 5 }).life("Ana")).toBe(30);
  const table = new RyfTable();
  for (const damage of [5, 2, 3]) table.act("Orco", "wound", { damage });
  expect(table.figure("Orco").state.wounds.map(({ points }) => points)).toEqual([3, 1]);
  expect(table.life("Orco")).toBe(20);
});

test.each([
  [[], "unhurt"],
  [[11], "hurt"],
  [[12], "badlyWounded"],
  [[9, 8], "hurt"],
  [[9, 9], "badlyWounded"],
  [[11, 11, 1], "badlyWounded"],
  [[11, 11, 2], "unconscious"],
  [[35], "unconscious"],
  [[35, 1], "dead"],
])("R10, R11: with Physique 6, wounds of %j leave one %s", (wounds, health) => {
  expect(new RyfTable().wound("Ana", ...wounds).health("Ana")).toBe(health);
});

test("R10: one grave wound tells until full health, or until the GM says", () => {
  const table = new RyfTable().wound("Ana", 12).wound("Beto", 12);
  table.act("Beto", "setHealth", { graveWound: false }, [], { by: GM });
  expect([table.health("Beto"), table.life("Beto")]).toEqual(["hurt", 12]);
  table.gm("passDays", { days: 11 });
  expect(table.health("Ana")).toBe("badlyWounded");
  table.gm("passDays");
  expect(table.health("Ana")).toBe("unhurt");
});

test("R11: only the GM brings back the dead", () => {
  const table = new RyfTable().wound("Ana", 36);
  table.gm("passDays", { days: 9 });
  expect(table.health("Ana")).toBe("dead");
  expect(table.refusal("Beto", "firstAid", { patient: "Ana" })).toBe("R11: Ana is dead");
  expect(table.refusal("Ana", "setHealth", { life: 1 })).toBe("Only a GM can do that.");
  table.act("Ana", "setHealth", { life: 1 }, [], { by: GM });
  expect(table.life("Ana")).toBe(1);
});

test("R12: breath is caught after the fight, once, up to that fight's damage", () => {
  const table = new RyfTable().wound("Ana", 8).fight().wound("Ana", 3);
  expect(table.refusal("Ana", "catchBreath")).toMatch(/^R12: .*fight is over/);
  table.gm("fight.end");
  table.act("Ana", "catchBreath", {}, [5]);
  expect(table.life("Ana")).toBe(16);
  expect(table.refusal("Ana", "catchBreath")).toMatch(/^R12: .*only once/);
  expect(table.refusal("Beto", "catchBreath")).toMatch(/^R12/);
});

test.each([
  ["sleep", 1, 20],
  ["comfort", 1, 21],
  ["comfort", 3, 24],
  ["none", 3, 19],
])("R13: %s for %i nights takes 19 life points to %i", (rest, days, life) => {
  const table = new RyfTable().wound("Ana", 5);
  table.gm("passDays", { rest, days });
  expect(table.life("Ana")).toBe(life);
});

test.each([
  [[12], 4, 12, "badlyWounded"],
  [[12], 5, 13, "hurt"],
  [[12, 6], 5, 7, "hurt"],
  [[12, 7], 5, 6, "badlyWounded"],
])("R14: first aid on wounds of %j with a kept %i leaves %i life points, %s", (wounds, face, life, health) => {
  const table = new RyfTable().wound("Ana", ...wounds);
  table.act("Beto", "firstAid", { patient: "Ana" }, kept(face));
  expect([table.life("Ana"), table.health("Ana")]).toEqual([life, health]);
});

test("R14: it needs bandages, and is tried once a wound, on oneself too", () => {
  const table = new RyfTable().wound("Ana", 3, 3);
  expect(table.refusal("Ana", "firstAid", { equipped: false })).toMatch(/^R14: .*bandages/);
  table.act("Ana", "firstAid", {}, kept(2));
  table.act("Ana", "firstAid", {}, kept(2));
  expect(table.refusal("Beto", "firstAid", { patient: "Ana" })).toMatch(/^R14: .*every wound/);
});

test.each([
  [5, 15],
  [12, 20],
  [24, 25],
])("R15: after a wound of %i, assisted healing is against %i", (wound, difficulty) => {
  const table = new RyfTable().wound("Ana", wound);
  expect(table.preview("Beto", "assistedHealing", { patient: "Ana" }).roll?.difficulty?.value).toBe(difficulty);
});

test("R15: 1d6 once a day, in a quiet place, and never on oneself", () => {
  const table = new RyfTable().wound("Ana", 10);
  expect(table.refusal("Ana", "assistedHealing", { patient: "Ana" })).toMatch(/^R15: nobody/);
  expect(table.refusal("Beto", "assistedHealing", { equipped: false })).toMatch(/^R15: .*quiet/);
  table.act("Beto", "assistedHealing", {}, [...kept(5), 4]);
  expect(table.life("Ana")).toBe(18);
  expect(table.refusal("Beto", "assistedHealing")).toMatch(/^R15: .*today/);
  table.gm("passDays", { rest: "none" });
  expect(table.refusal("Beto", "assistedHealing")).toBeNull();
});

test("R16: a hospital gives 1d6+2 a day, to the unconscious too", () => {
  const table = new RyfTable().wound("Ana", 30);
  table.gm("passDays", { rest: "hospital", days: 2 }, [3, 6, 1]);
  expect(table.life("Ana")).toBe(8);
});

test("voiding an action leaves everyone as if it had never happened", () => {
  const anyway = { override: "test" };
  const who = fc.constantFrom("Ana", "Beto");
  type Deed = (table: RyfTable) => unknown;
  const deeds = fc.oneof(
    fc.tuple(who, fc.integer({ min: 1, max: 14 })).map<Deed>(
      ([id, points]) =>
        (table) =>
          table.wound(id, points),
    ),
    fc.integer({ min: 1, max: 6 }).map<Deed>((days) => (table) => table.gm("passDays", { days })),
    who.map<Deed>((target) => (table) => table.act("Orco", "shoot", { target, fire: "semi" }, () => 4, anyway)),
    fc.constant<Deed>((table) => table.act("Orco", "reload", {}, [], anyway)),
  );
  fc.assert(
    fc.property(fc.array(deeds, { minLength: 1, maxLength: 8 }), fc.nat(), (script, choice) => {
      const dropped = choice % script.length;
      const [voided, never] = [new RyfTable(), new RyfTable()];
      script.forEach((deed) => deed(voided));
      voided.void(voided.log[dropped]!);
      script.filter((_, place) => place !== dropped).forEach((deed) => deed(never));
      expect(voided.world).toEqual(never.world);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});
