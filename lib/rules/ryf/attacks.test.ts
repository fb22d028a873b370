import { expect, test } from "vitest";
import { GM } from "../testing/game-table";
import { kept, RyfTable } from "./testing/table";

const labels = ({ result }: { result: { steps: { label: string }[] } }) => result.steps.map(({ label }) => label);

test("one attack settles hit, damage, wound, health and ammunition, with no approval", () => {
  const table = new RyfTable().fight();
  const shot = table.act("Ana", "shoot", {}, [...kept(6), 3, 4]);
  expect(shot.result.needsApproval).toBe(false);
  expect(table.lines(shot)).toEqual([
    "Glock: 1 round spent, 16 left.",
    "Ana hits Orco.",
    "Orco takes a wound of 5 (7 less 2 for armour).",
    "Orco: 19 of 24 life points. Hurt.",
    "Orco: Hurt.",
  ]);
  expect(shot.result.reliedOn).toEqual(["Ana", "Orco"]);
});

test("R3: a kept 1 misses whatever the total", () => {
  const table = new RyfTable().fight();
  expect(table.lines(table.act("Ana", "shoot", { modifier: 50 }, [1, 1, 5]))).toContain("Ana fumbles against Orco.");
});

test.each([
  [[...kept(10), ...kept(2)], 2, "success"],
  [[...kept(10), ...kept(3)], 3, "success"],
  [[...kept(10), ...kept(10), ...kept(10), ...kept(3)], 5, "critical"],
])("R4, R5, R6: throws of %j do %id6, a %s", (throws, dice, outcome) => {
  const table = new RyfTable().fight();
  const shot = table.act("Ana", "shoot", {}, [...throws, ...Array(dice).fill(2)]);
  expect(shot.result.steps[0]!.outcome).toBe(outcome);
  expect(table.life("Orco")).toBe(24 - (dice * 2 - 2));
});

test.each([
  [{}, [6, 6, 1, 2], 11],
  [{ sixesExplode: false }, [6, 2], 18],
])("R7: under %j damage of %j leaves %i", (settings, faces, life) => {
  const table = new RyfTable(settings).fight();
  table.act("Ana", "shoot", {}, [...kept(6), ...faces]);
  expect(table.life("Orco")).toBe(life);
});

test.each([
  [{ range: "metres", metres: 25 }, 15],
  [{ range: "metres", metres: 26 }, 20],
  [{ range: "metres", metres: 50 }, 20],
  [{ range: "pointBlank" }, 10],
  [{ range: "long" }, 27],
])("R18: a player's shot at %j is against %i, and needs approval", (values, value) => {
  const preview = new RyfTable({ longRange: 27 }).fight().preview("Ana", "shoot", values);
  expect(preview).toMatchObject({ needsApproval: true, roll: { difficulty: { value } } });
});

test("R18: past double the range is the GM's call, which the tracker can hold", () => {
  const table = new RyfTable().fight();
  expect(table.refusal("Ana", "shoot", { range: "metres", metres: 51 })).toMatch(/^R18/);
  table.gm("setDistance", { figure: "Orco", range: "metres", metres: 51 });
  expect(table.preview("Ana", "shoot")).toMatchObject({ needsApproval: false, roll: { difficulty: { value: 25 } } });
  expect(table.preview("Ana", "shoot", { weapon: "uzi" }).roll?.difficulty?.value).toBe(20);
  expect(table.preview("Orco", "shoot").roll?.difficulty?.value).toBe(25);
  expect(table.preview("Ana", "shoot", { target: "none" }).needsApproval).toBe(true);
});

test("R19: misses spend rounds, too few refuse the shot, and reloading fills the weapon", () => {
  const table = new RyfTable().fight();
  const weapon = "shotgun";
  expect(table.refusal("Ana", "reload", { weapon })).toMatch(/^R19: .*full/);
  table.act("Ana", "shoot", { weapon }, kept(2));
  expect(table.refusal("Ana", "shoot", { weapon, fire: "semi" })).toBe("R19: only 1 round is left, and this takes 2");
  table.act("Ana", "shoot", { weapon }, kept(2));
  expect(table.refusal("Ana", "shoot", { weapon })).toMatch(/^R19: no rounds/);
  table.act("Ana", "reload", { weapon });
  expect(table.rounds("Ana", weapon)).toBe(2);
  table.act("Ana", "setRounds", { weapon, rounds: 1 }, [], { by: GM });
  expect(table.rounds("Ana", weapon)).toBe(1);
});

test.each([
  ["glock", "semi", 15],
  ["uzi", "auto", 17],
])("R20: a burst from the %s on %s adds 1d6 and leaves %i rounds", (weapon, fire, left) => {
  const table = new RyfTable().fight();
  table.act("Ana", "shoot", { weapon, fire }, [...kept(6), 2, 2, 2]);
  expect([table.life("Orco"), table.rounds("Ana", weapon)]).toEqual([20, left]);
});

test("R20: a burst needs the fire mode", () => {
  expect(new RyfTable().refusal("Ana", "shoot", { fire: "auto" })).toBe("R20: Glock has no automatic fire");
});

test.each([
  [{ range: "medium" }, 8, 3],
  [{ range: "short" }, 8, 4],
  [{ range: "pointBlank" }, 7, 4],
  [{ range: "pointBlank", fire: "semi" }, 8, 6],
])("R21: buckshot at %j with a kept %i does %id6", (values, face, dice) => {
  const shot = new RyfTable().act("Ana", "shoot", { weapon: "shotgun", ...values }, [
    ...kept(face),
    ...Array(dice).fill(1),
  ]);
  expect(shot.result.steps[1]!.total).toBe(dice);
});

test("R22: suppression takes an automatic, 10 rounds and a narrow zone, and rolls for each target", () => {
  const table = new RyfTable().pc("Unarmed").fight();
  expect(table.refusal("Unarmed", "suppress")).toMatch(/^R22/);
  expect(table.refusal("Ana", "suppress", { rounds: 9 })).toMatch(/^R22: .*at least 10/);
  expect(table.refusal("Ana", "suppress", { narrow: false })).toMatch(/^R22: .*corridor/);
  expect(table.refusal("Ana", "suppress", { rounds: 21 })).toMatch(/^R19/);
  const fire = table.act("Ana", "suppress", { targets: ["Beto", "Orco"] }, [...kept(2), ...kept(3), 4, 4]);
  expect(labels(fire)).toEqual(["attack.1", "attack.2", "damage.2"]);
  expect([table.life("Beto"), table.life("Orco"), table.rounds("Ana", "uzi")]).toEqual([24, 18, 10]);
});

test("R22: whoever enters is shot at for no more rounds, until the shooter's next turn", () => {
  const table = new RyfTable().firstRound();
  table.approve(table.act("Ana", "suppress", { range: "medium" }));
  table.gm("fight.next");
  const entering = table.act("Ana", "suppressEntering", { targets: ["Orco"] }, kept(7));
  expect(entering.result.steps).toMatchObject([{ difficulty: { value: 20 }, outcome: "failure" }]);
  expect(table.rounds("Ana", "uzi")).toBe(10);
  table.gm("fight.next");
  table.gm("fight.next");
  expect(table.refusal("Ana", "suppressEntering", { targets: ["Orco"] })).toMatch(/^R22/);
});

test("R23: shrapnel must hit the zone before it rolls for each target", () => {
  const table = new RyfTable().fight();
  const values = { targets: ["Orco", "Beto"] };
  expect(labels(table.act("Ana", "shrapnel", values, kept(2)))).toEqual(["zone.1"]);
  const blast = table.act("Ana", "shrapnel", values, [...kept(3), ...kept(3), 5, ...kept(2)]);
  expect(labels(blast)).toEqual(["zone.1", "attack.1", "damage.1", "attack.2"]);
  expect(blast.result.costs.filter(({ figure }) => figure === "Ana")).toEqual([]);
  table.approve(blast);
  expect(table.life("Orco")).toBe(21);
});

test.each([
  ["knife", kept(3), 24],
  ["knife", [...kept(4), 3, 3], 20],
  ["(unarmed)", [...kept(4), 5], 21],
])("R24: %s with %j against Defence 14 leaves %i", (weapon, faces, life) => {
  const table = new RyfTable().fight();
  table.act("Ana", "strike", { weapon }, faces);
  expect(table.life("Orco")).toBe(life);
});

test("R25: initiative is Perception + Reflexes + the die, once a fight, and binds the turns", () => {
  const table = new RyfTable().firstRound();
  expect(table.world.stage.fight!.participants.map(({ figure, initiative }) => [figure, initiative])).toEqual([
    ["Ana", [16]],
    ["Orco", [12]],
    ["Beto", [9]],
  ]);
  expect(table.refusal(null, "fight.initiative")).not.toBeNull();
  expect(table.refusal("Beto", "shoot")).toBe("R25: it is not Beto’s turn yet");
});
