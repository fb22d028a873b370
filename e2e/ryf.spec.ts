import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { makeTable } from "./support/accounts";
import { expectError } from "./support/controls";
import { expect, follow, open, PHONE, test } from "./support/fixtures";
import { pick } from "./support/menus";
import { card, chooseAction, doAction, THE_TABLE, trackerRow } from "./support/play";

const GLOCK = { name: "Glock 17", kind: "firearm", damage: 2, range: 25, capacity: 4, modes: ["semi"] };

test("a player fills in a sheet, which is locked, exported, imported and accepted", async ({ browse, cast }) => {
  const { campaignId, ireneId } = await makeTable(cast);
  const [gm, player, other] = [
    await browse(cast.gm),
    await browse(cast.players[0], PHONE),
    await browse(cast.players[1]),
  ];

  await open(player, `/characters/${ireneId}`);
  await follow(player, "Edit the sheet");
  await player.getByLabel("Concept").fill("Harbour police");
  await player.getByLabel("Physique").fill("12");
  await player.getByLabel("Firearms").fill("five");
  await player.getByRole("button", { name: "Add a weapon" }).click();
  const weapon = player.getByRole("group", { name: "Weapons 1" });
  await expect(weapon.getByLabel("Name")).toBeFocused();
  await weapon.getByLabel("Name").fill("Glock 17");
  const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background: "grey" } })
    .png()
    .toBuffer();
  await weapon.getByLabel("Picture").setInputFiles({ name: "glock.png", mimeType: "image/png", buffer });
  await expect(weapon.getByRole("img")).toBeVisible();
  await weapon.getByLabel("Name").fill("G".repeat(300));
  await player.getByRole("button", { name: "Save the sheet" }).click();
  await expect(player.getByLabel("Firearms")).toHaveAccessibleDescription(/whole number/);
  await expect(weapon.getByLabel("Name")).toHaveAccessibleDescription(/characters/);
  await weapon.getByLabel("Name").fill("Glock 17");
  await cast.gm.api.call("PATCH", `/characters/${ireneId}/sheet`, { revision: 1, sheet: { armour: 2 } });
  await open(player, player.url());
  await expect(player.getByLabel("Concept")).toHaveValue("Harbour police");
  await expect(player.getByLabel("Armour")).toHaveValue("2");
  await player.getByLabel("Firearms").fill("+ 5");
  await player.getByRole("button", { name: "Save the sheet" }).click();
  await expect(player.getByRole("list", { name: "Unusual values" })).toContainText("Physique");
  await expect(player.locator(".meter").first()).toContainText("48/48");
  const picture = await player.getByRole("img", { name: "Glock 17" }).getAttribute("src");

  await open(other, `/characters/${ireneId}`);
  await expect(other.locator("main")).toContainText("Harbour police");
  await expect(other.locator("main")).not.toContainText("Glock");
  expect((await other.request.get(picture)).status()).toBe(404);
  expect((await gm.request.get(picture)).status()).toBe(200);

  await follow(player, "History");
  await expect(
    player
      .getByRole("listitem")
      .filter({ hasText: /^Firearms/ })
      .locator("ins"),
  ).toHaveText("5");

  await open(gm, `/campaigns/${campaignId}`);
  await gm.getByRole("button", { name: "Lock the sheets" }).click();
  await expect(gm.getByRole("button", { name: "Unlock the sheets" })).toBeVisible();
  await open(player, `/characters/${ireneId}`);
  await expect(player.getByText("The sheets are locked")).toBeVisible();
  const [download] = await Promise.all([
    player.waitForEvent("download"),
    player.getByRole("link", { name: "Export" }).click(),
  ]);

  await open(other, `/campaigns/${campaignId}/characters/new`);
  await other.getByLabel("Name").fill("Irene’s twin");
  const asWindowsSavesIt = Buffer.from(
    `\uFEFF${(await readFile(await download.path(), "utf8")).replaceAll("\n", "\r\n")}`,
  );
  await other.getByText("Or import a sheet").click();
  await other
    .getByLabel("The sheet’s file")
    .setInputFiles({ name: "sheet.json", mimeType: "application/json", buffer: asWindowsSavesIt });
  await other.getByRole("button", { name: "Create the character" }).click();
  await expect(other.getByText("Sheet not accepted yet")).toBeVisible();

  await open(gm, `/campaigns/${campaignId}`);
  await follow(gm, "Irene’s twin");
  await expect(gm.locator("main")).toContainText("Glock 17");
  await gm.getByRole("button", { name: "Accept the sheet" }).click();
  await expect(gm.getByText("has not accepted")).toBeHidden();
  await gm.getByRole("button", { name: "Duplicate as an NPC" }).click();
  await expect(gm.getByRole("heading", { level: 1 })).toHaveText("Irene’s twin 2");
});

test("two players and a GM play a firefight, first aid and a chase", async ({ browse, cast }) => {
  const { campaignId, scenePath, ireneId, tomasId } = await makeTable(cast);
  const sheets = {
    [ireneId]: { physique: 8, dexterity: 7, firearms: 5, drive: 4, weapons: [GLOCK] },
    [tomasId]: { intelligence: 9, medicine: 6 },
  };
  for (const [id, sheet] of Object.entries(sheets))
    await cast.gm.api.call("PATCH", `/characters/${id}/sheet`, { revision: 1, sheet });
  for (const name of ["Lookout", "Sniper"]) {
    await cast.gm.api.post(`/campaigns/${campaignId}/characters`, {
      name,
      npc: true,
      readyMade: "thug",
      sheet: { physique: 29 },
    });
  }
  const [gm, irene, tomas] = [
    await browse(cast.gm),
    await browse(cast.players[0], PHONE),
    await browse(cast.players[1]),
  ];

  await open(gm, scenePath);
  await doAction(gm, "Start a fight", { Party: ["Irene", "Tomás"], Foes: ["Lookout"], "Hidden foes": ["Sniper"] });
  await gm.getByRole("button", { name: "Roll initiative" }).click();
  await expect(gm.locator(".stage").getByRole("status")).toContainText("Round 1");
  await doAction(gm, "Let a side act in any order", { Side: "Party", "In any order": true });
  await expect(trackerRow(gm, "Lookout")).toContainText("116/116");

  await open(irene, scenePath);
  await expect(trackerRow(irene, "Lookout")).toContainText("Unhurt");
  expect(await irene.content()).not.toMatch(/Sniper|116\/116/);
  const aim = await chooseAction(irene, "Shoot", {
    Target: "Lookout",
    Fire: "Semi-automatic burst (2 rounds, +1d6)",
    "End my turn with this": false,
  });
  await expect(aim.locator(".forecast")).toContainText("Dexterity 7 + Firearms 5 + 1o3d10 against Short 15");
  await expect(aim.locator(".forecast")).toContainText("89.6% chance of success");
  await aim.getByRole("button", { name: "Do it" }).dblclick();
  const shot = card(irene, /Irene: Shot/);
  await expect(shot.locator(".sum").first()).toHaveText(/^Dexterity 7 \+ Firearms 5 \+ \d+ = \d+ against Short 15$/);
  await expect(shot).toBeFocused();
  await expect(shot).toBeInViewport({ ratio: 1 });
  await expect(shot).toContainText("2 rounds spent, 2 left");
  await expect(shot).not.toContainText("Pending");
  const hit = /Success|Critical/.test(await shot.locator(".outcome").first().textContent());
  await expect(trackerRow(irene, "Lookout").getByText("Unhurt")).toHaveCount(hit ? 0 : 1);

  await open(gm, scenePath);
  await doAction(gm, "Set ammunition", { "Rounds left": "0" }, "Irene");
  const empty = await chooseAction(gm, "Shoot", { Target: "Lookout", "End my turn with this": false }, "Irene");
  await expect(empty.locator(".forecast")).toContainText(/^No rounds are left/);
  await expect(empty.getByRole("link", { name: "Read rule R19" })).toHaveAttribute("href", "/rules/ryf#R19");
  await empty.getByLabel("Reason to allow it anyway").fill("One in the chamber");
  await empty.getByRole("button", { name: "Do it" }).click();
  await expect(card(gm, /Irene: Shot/)).toContainText("Allowed by the GM: One in the chamber");

  await follow(gm, "Amend or void", card(gm, /Irene: Shot/));
  await gm.getByLabel("Void this roll").check();
  await gm.getByLabel("Reason").fill("On second thoughts");
  await gm.getByRole("button", { name: "Save the amendment" }).click();
  await expect(card(gm, /Irene: Shot/)).toContainText("Voided");
  await doAction(gm, "Deal damage", { Damage: "17" }, "Irene");
  await expect(trackerRow(gm, "Irene")).toContainText(/15\/32.*Badly wounded/);

  await open(irene, scenePath);
  const slips = await chooseAction(irene, "Skill check", { Difficulty: "hard", Modifier: "lots" });
  await slips.getByRole("button", { name: "Do it" }).click();
  for (const label of ["Difficulty", "Modifier"]) await expectError(slips.getByLabel(label, { exact: true }), /number/);

  await open(irene, scenePath);
  await irene.getByText("Roll dice").click();
  await irene.getByLabel("What the roll is for").fill("Stay on her feet");
  await irene.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(card(irene, /Stay on her feet/)).toContainText("keeps the lowest: Badly wounded");

  await open(tomas, scenePath);
  await doAction(tomas, "First aid", { Patient: "Irene", "With bandages or a substitute": true });
  const healed = /Success|Critical/.test(
    await card(tomas, /First aid/)
      .locator(".outcome")
      .textContent(),
  );
  await expect(trackerRow(tomas, "Irene")).toContainText(healed ? /16\/32.*Hurt/ : /15\/32.*Badly wounded/);
  await follow(tomas, "Verify", card(tomas, /First aid/));
  await expect(tomas.getByText("✓ Verified")).toBeVisible();

  await open(gm, scenePath);
  await doAction(gm, "End the fight", {}, THE_TABLE);
  await doAction(gm, "Set health", { "Life points": "116" }, "Lookout");
  await doAction(
    gm,
    "Start a chase",
    { "Who flees": ["Lookout"], "Who pursues": ["Irene"], "Head start, in chase points": "1" },
    THE_TABLE,
  );
  await open(irene, scenePath);
  await expect(irene.locator(".track")).toContainText("1 point");
  await doAction(irene, "Manoeuvre", { Manoeuvre: "Intercept", Modifier: "40" });
  const lunge = card(irene, /Intercept/);
  await expect(lunge).toContainText("Player’s modifier 40");
  await expect(lunge).toContainText("Its consequences wait for the GM’s verdict");
  await expect(irene.locator(".track")).toContainText("1 point");
  // Only a kept 1 can fail with such a modifier.
  const caught = /Success|Critical/.test(await lunge.locator(".outcome").first().textContent());

  await open(gm, "/review");
  await gm.locator(".card", { hasText: "Player’s modifier 40" }).getByRole("button", { name: "Approve" }).click();
  await expect(gm.getByText("Player’s modifier 40")).toBeHidden();
  await open(irene, scenePath);
  await expect(irene.locator(".stage").getByRole("heading")).toHaveText(caught ? "Fight" : "Chase");

  await pick(irene, "Ledger");
  await irene.getByRole("button", { name: "Verify the whole ledger" }).click();
  await expect(irene.getByText("✓ Verified")).toBeVisible();
});

test("a call names a skill, and each character answers with their own score", async ({ browse, cast }) => {
  const { scenePath, ireneId } = await makeTable(cast);
  await cast.gm.api.call("PATCH", `/characters/${ireneId}/sheet`, { revision: 1, sheet: { perception: 8, notice: 3 } });
  const [gm, irene] = [await browse(cast.gm), await browse(cast.players[0], PHONE)];

  await open(gm, `${scenePath}/call`);
  await gm.getByLabel("What the roll is for").fill("The ambush");
  await gm.getByLabel("From the sheet").selectOption({ label: "Notice" });
  await gm.getByRole("button", { name: "Normal 15" }).click();
  await gm.getByRole("button", { name: "Make the call" }).click();
  await gm.getByRole("button", { name: "Roll for Tomás" }).click();
  await expect(card(gm, /^Roll: The ambush/)).toContainText("keeps the lowest: untrained");

  await open(irene, scenePath);
  await irene.getByRole("button", { name: "Roll for Irene" }).click();
  await expect(card(irene, /^Roll: The ambush/).locator(".sum")).toHaveText(
    /^Perception 8 \+ Notice 3 \+ \d+ = \d+ against 15$/,
  );
});

test("the rules can be read in both languages", async ({ browse }) => {
  for (const [locale, word] of [
    ["en-GB", "Badly wounded"],
    ["es-ES", "Malherido"],
  ]) {
    const page = await browse(null, { locale });
    await open(page, "/rules/ryf");
    await expect(page.getByRole("row", { name: /^R10 / })).toContainText(new RegExp(word, "i"));
  }
});
