import { randomUUID } from "node:crypto";
import { makeTable } from "./support/accounts";
import { expect, open, PHONE, test } from "./support/fixtures";
import { pick } from "./support/menus";
import { card, chooseAction, doAction, THE_TABLE, trackerRow } from "./support/play";

/** Irene and Tomás, free to act in any order against some ready-made foes. */
async function makeFight(
  cast,
  system: string,
  sheets: { irene: object; tomas?: object },
  foes: Record<string, object>,
) {
  const table = await makeTable(cast, { system });
  const { api } = cast.gm;
  await api.call("PATCH", `/characters/${table.ireneId}/sheet`, { revision: 1, sheet: sheets.irene });
  await api.call("PATCH", `/characters/${table.tomasId}/sheet`, { revision: 1, sheet: sheets.tomas ?? {} });
  const foeIds = [];
  for (const [name, foe] of Object.entries(foes))
    foeIds.push((await api.post(`/campaigns/${table.campaignId}/characters`, { name, npc: true, ...foe })).id);
  const act = (action, values = {}, more = {}) =>
    api.post(`/scenes/${table.sceneId}/actions`, { nonce: randomUUID(), action, values, ...more });
  await act("fight.start", { party: [table.ireneId, table.tomasId], foes: foeIds });
  await api.post(`/rolls/${(await act("fight.initiative")).id}/close`, {});
  await act("fight.free", { side: "party", free: true });
  return { ...table, foeIds, act };
}

const cutlass = (scores: object, damage: string | number) => ({
  attacks: [{ name: "Cutlass", reach: "melee", damage, ...scores }],
});

test("a boarding fight has mooks, an action point, an illegal turn and a critical", async ({ browse, cast }) => {
  const sheets = {
    irene: { ...cutlass({ first: "+8/+3" }, "1d6+3"), actionPoints: 1 },
    tomas: { ...cutlass({ first: 30, second: 30, third: 30, fourth: 30 }, "1d6+3"), actionPoints: 0 },
  };
  const foes = {
    Marines: { readyMade: "deckhands" },
    Lieutenant: { readyMade: "officer", sheet: { hitPoints: 300, constitution: 30 } },
  };
  const { scenePath, tomasId, foeIds, act } = await makeFight(cast, "d20", sheets, foes);
  const [gm, irene] = [await browse(cast.gm), await browse(cast.players[0], PHONE)];

  await open(irene, scenePath);
  const mooks = await chooseAction(irene, "Take a turn", { Target: "Marines" });
  await expect(mooks.locator(".forecast")).toContainText("one: 90%, two: 65%, three: 40%");
  await doAction(irene, "Take a turn", {
    "This turn": "Charge (full round)",
    Target: "Lieutenant",
    "End my turn with this": false,
  });
  const charge = card(irene, /Irene/);
  await expect(charge.locator(".sum")).toContainText("against a secret difficulty");
  await expect(charge.locator(".outcome")).toHaveCount(0);
  await charge.getByRole("button", { name: "Spend a point for +4" }).click();
  await expect(charge.locator(".sum").first()).toContainText("Action point 4");
  await expect(charge.locator(".outcome").first()).toBeVisible();
  await expect(trackerRow(irene, "Irene")).toContainText("Charging");
  await expect(trackerRow(irene, "Irene")).toContainText("Engaged with Lieutenant");

  const again = await chooseAction(irene, "Take a turn", { "This turn": "Attack (standard)", Target: "Lieutenant" });
  await expect(again.locator(".forecast")).toContainText("D10");
  await irene.getByLabel("Your post").fill("I run the length of the plank.");
  await irene.getByRole("button", { name: "Post", exact: true }).click();
  await expect(irene.getByRole("article", { name: "Irene" })).toContainText("Action point 4");

  await open(gm, scenePath);
  await pick(gm, "Roll on this post", gm.getByRole("article", { name: "Irene" }));
  await doAction(gm, "Award action points", { "Who earned them": ["Irene"] }, THE_TABLE);
  await expect(gm.getByRole("article", { name: "Irene" })).toContainText("Irene earns an action point");
  await expect(trackerRow(gm, "Irene")).toContainText("Action points 1");

  // The dice are real, so the GM has Tomás attack, voiding each flurry, until one has a natural 20.
  let flurry;
  for (let tries = 0; tries < 100 && !flurry?.action.steps.some(({ step }) => step.startsWith("confirm")); tries++) {
    if (flurry) await cast.gm.api.post(`/rolls/${flurry.id}/review`, { verdict: "amend", void: true, reason: "Again" });
    flurry = await act("turn", { action: "fullAttack", target: foeIds[1] }, { characterId: tomasId });
  }
  await open(irene, `/rolls/${flurry.id}?verify`);
  await expect(card(irene, /Tomás/)).toContainText("critical confirmed");
  const doubled = card(irene, /Tomás/).locator(".step", { hasText: "doubled by the critical" }).first();
  await expect(doubled.locator(".die")).toHaveCount(2);
  await expect(doubled.locator(".sum")).toContainText("6");
  await expect(irene.getByText("✓ Verified")).toBeVisible();
});

test("a hero who is dying gets up with action points, and the group rescues her when she dies", async ({
  browse,
  cast,
}) => {
  const sheets = {
    irene: { constitution: 16, hitPoints: 10, fortitude: -5, actionPoints: 3 },
    tomas: { actionPoints: 2 },
  };
  const { scenePath } = await makeFight(cast, "d20", sheets, { Lieutenant: { readyMade: "officer" } });
  const [gm, irene, tomas] = [
    await browse(cast.gm),
    await browse(cast.players[0], PHONE),
    await browse(cast.players[1]),
  ];

  await open(irene, scenePath);
  await doAction(irene, "Standing orders", { "Ask about an action point after": ["Attacks"] });
  await open(gm, scenePath);
  await doAction(gm, "Deal damage or ask for saves", { "Who is exposed": ["Irene"], Damage: "13" });
  await expect(trackerRow(gm, "Irene")).toContainText(/-3\/10.*Dying/);
  await gm.getByRole("button", { name: "Next turn" }).click();
  await expect(async () => {
    if (!(await trackerRow(gm, "Irene").innerText()).includes("-4/10"))
      await gm.getByRole("button", { name: "Next turn" }).click();
    await expect(trackerRow(gm, "Irene")).toContainText("-4/10", { timeout: 3000 });
  }).toPass();
  await expect(gm.getByText("to stop dying").first()).toBeVisible();

  await open(irene, scenePath);
  await doAction(irene, "Get up (1 point, or 2 if dying)");
  await expect(trackerRow(irene, "Irene")).toContainText(/3\/10.*Action points 1.*Last stand/);

  await open(gm, scenePath);
  await doAction(gm, "Deal damage or ask for saves", { "Who is exposed": ["Irene"], Damage: "4" });
  await expect(trackerRow(gm, "Irene")).toContainText("Dead");
  for (const player of [irene, tomas]) {
    await open(player, scenePath);
    await expect(trackerRow(player, "Irene")).toContainText("Dead");
    await doAction(player, "Give all my points to the rescue");
  }
  await expect(trackerRow(tomas, "Irene")).toContainText(/0\/10.*Action points 0.*Disabled/);
  await expect(trackerRow(tomas, "Tomás")).toContainText("Action points 0");
});

test("a Fudge duel is told in words, and its wounds fill boxes", async ({ browse, cast }) => {
  const sheets = { irene: { ...cutlass({ first: 4 }, 4), defence: -3, actionPoints: 0 } };
  const foe = { readyMade: "officer", sheet: { defence: -3, scratchBoxes: 3, ...cutlass({ first: 4 }, 4) } };
  const { scenePath, ireneId } = await makeFight(cast, "fudge", sheets, { Lieutenant: foe });
  const [gm, irene] = [await browse(cast.gm), await browse(cast.players[0], PHONE)];

  await open(gm, scenePath);
  await doAction(gm, "Deal damage or ask for saves", { "Who is exposed": ["Irene"], Damage: "5" });
  await doAction(gm, "Deal damage or ask for saves", { "Who is exposed": ["Irene"], Damage: "5" });

  await expect(card(gm, /In harm’s way/).locator(".sum")).toHaveText("5");

  await open(irene, scenePath);
  const row = trackerRow(irene, "Irene");
  await expect(row.getByRole("img", { name: "Hurt: 1 of 1 marked", exact: true })).toBeVisible();
  await expect(row.getByRole("img", { name: "Very hurt: 1 of 1 marked" })).toBeVisible();
  // Legendary, less 2 for the wound, against Terrible: even four minuses hit.
  await trackerRow(irene, "Lieutenant").getByRole("button", { name: "Attack (Cutlass)" }).click();
  const thrust = card(irene, /Irene/);
  await expect(thrust).toBeInViewport();
  await expect(thrust.locator(".step").first().locator(".die")).toHaveText([/[−0+]/, /[−0+]/, /[−0+]/, /[−0+]/]);
  await expect(thrust.locator(".sum").first()).toContainText(
    /− Very hurt 2 = −?\d \((Poor|Mediocre|Fair|Good|Great|Superb|Legendary)/,
  );
  await expect(thrust.locator(".outcome")).toHaveText("Success");
  await expect(thrust).not.toContainText(/takes \d+ damage/);
  await expect(trackerRow(irene, "Lieutenant")).not.toContainText("Unhurt");
  await expect(trackerRow(irene, "Lieutenant").locator(".box")).toHaveCount(0);

  await open(irene, `/characters/${ireneId}`);
  await expect(irene.locator("main")).toContainText("Terrible");
});

test("a foe's retreat waits for an attack of opportunity, and a tied call rolls again", async ({ browse, cast }) => {
  const sheets = { irene: { ...cutlass({ first: 40 }, "1d6+3"), actionPoints: 0 } };
  const foe = { readyMade: "officer", sheet: { hitPoints: 300, constitution: 30 } };
  const { scenePath, sceneId, ireneId, tomasId, foeIds, act } = await makeFight(cast, "d20", sheets, {
    Lieutenant: foe,
  });
  await act("fight.free", { side: "foes", free: true });
  await act("engage", { figures: foeIds }, { characterId: ireneId });
  await act("turn", { action: "run" }, { characterId: foeIds[0] });

  const irene = await browse(cast.players[0], PHONE);
  await open(irene, `/characters/${ireneId}/sheet`);
  await irene.getByLabel("Attack score").fill("+40/+35");
  await irene.getByLabel("Attack score").press("Enter");
  await expect(irene.getByText("Melee · +40/+35")).toBeVisible();
  await open(irene, scenePath);
  await expect(trackerRow(irene, "Lieutenant")).toContainText("Waiting for an attack of opportunity by Irene");
  await irene.getByRole("button", { name: "Attack: Cutlass" }).click();
  await expect(card(irene, /Lieutenant: /)).toContainText("Irene makes an attack of opportunity on Lieutenant");
  await expect(irene.locator("#announcer")).toContainText("Irene attacks Lieutenant (Cutlass): Cutlass 40 + ");
  await expect(trackerRow(irene, "Lieutenant")).not.toContainText(/Waiting for|Unhurt|Engaged/);

  const { api } = cast.gm;
  const sides = [ireneId, tomasId].map((characterId) => ({ characterId, formula: "1d1000" }));
  const call = await api.post(`/scenes/${sceneId}/calls`, { key: randomUUID(), reason: "Tug", sides, opposed: true });
  const answer = (characterId) =>
    api.post(`/scenes/${sceneId}/rolls`, { nonce: randomUUID(), callId: call.id, characterId });
  const rolls = [await answer(ireneId), await answer(tomasId)];
  const [hers, his] = await Promise.all(rolls.map(async ({ id }) => (await api.get(`/rolls/${id}`)).total));
  if (hers !== his)
    await api.post(`/rolls/${rolls[0].id}/review`, { verdict: "amend", modifier: his - hers, reason: "Wet rope" });
  await open(irene, scenePath);
  await expect(irene.getByText("Those who tied have rolled again").first()).toBeVisible();
  const tieBreak = irene.locator(".call", { hasText: "Tie-break" }).last();
  await expect(tieBreak).toContainText("Success");
  await open(irene, `${await tieBreak.getByRole("link", { name: /Total/ }).first().getAttribute("href")}?verify`);
  await expect(irene.getByText("✓ Verified")).toBeVisible();
});
