import { REFUSED } from "../components/ui/form-state";
import {
  button,
  composer,
  expectError,
  field,
  fillRoll,
  postWith,
  press,
  publish,
  rollCard,
  unfold,
} from "./support/controls";
import { expect, follow, open, test } from "./support/fixtures";
import { loseTheAnswer, onNextAction } from "./support/network";

const callCard = (page) => page.getByRole("region", { name: /^Call for a roll:/ });

test("a roll from the form shows its odds first, then one card with the kept die marked", async ({
  cast,
  table,
  visit,
}) => {
  const page = await visit(cast.players[0], table.scenePath);
  await unfold(page, "Roll dice");
  await fillRoll(page, "Haggle", "3d", "15");
  await press(page, "Roll");
  await expectError(field(page, "Formula"), /\w/);
  await field(page, "Bonus").fill("9");
  await expect(page.getByText("50% chance of success")).toBeVisible();
  await field(page, "Your post").fill("I name my price.");
  await button(page, "Post").click();
  await expect(composer(page).getByRole("alert").filter({ hasText: "not rolled yet" })).toBeVisible();
  await button(page, "Roll").dblclick();
  const card = rollCard(page, "Haggle");
  await expect(card).toContainText("1o3d10 + 9");
  await expect(card).toBeInViewport();
  await expect(page.getByText("not rolled yet")).toBeHidden();
  await expect(card.getByRole("img", { name: "kept" })).toHaveCount((await card.getByRole("img").count()) / 3);
  await publish(page, "I name my price.");
  await expect(rollCard(postWith(page, "my price"), "Haggle")).toHaveCount(1);
});

test("the GM rolls on a post, hidden or against a secret difficulty, and reveals both", async ({
  cast,
  table,
  visit,
}) => {
  const post = await cast.players[0].api.write(table.sceneId, "I creep past.", { characterId: table.ireneId });
  const gm = await visit(cast.gm, "/");
  for (const [reason, secrecy] of [
    ["Stealth", "Keep the difficulty secret"],
    ["The dog wakes", "Hidden roll"],
  ]) {
    await open(gm, `/posts/${post.id}/roll`);
    await fillRoll(gm, reason, "1o3d10+4", "17");
    await field(gm, secrecy).check();
    await press(gm, "Roll");
    await expect(gm).toHaveURL(/\/scenes\//);
  }
  const player = await visit(cast.players[0], table.scenePath);
  await expect(player.getByRole("article").locator(".sum")).toHaveText([/against a secret difficulty$/]);
  await follow(player, "Verify");
  await expect(player.getByRole("status")).toContainText(/Verified.*not checkable/);

  await follow(gm, "Amend or reveal", rollCard(gm, "Stealth"));
  await press(gm, "Reveal the difficulty");
  await expect(rollCard(gm, "Stealth")).not.toContainText("secret");
  await follow(gm, "The quay");
  await follow(gm, "Amend or reveal", rollCard(gm, "The dog wakes"));
  await field(gm, "Everyone").check();
  await press(gm, "Reveal the roll");
  await expect(rollCard(gm, "The dog wakes")).not.toContainText("Hidden roll");

  await open(player, table.scenePath);
  await expect(player.getByRole("article").locator(".sum")).toHaveText([/against 17$/, /against 17$/]);
  await follow(player, "Verify", rollCard(player, "The dog wakes"));
  await expect(player.getByRole("status")).toContainText(/Verified.*its outcome from its dice/);
});

test("a call is answered once, needs no approval, and the GM rolls for whoever is away", async ({
  cast,
  table,
  visit,
}) => {
  const gm = await visit(cast.gm, `${table.scenePath}/call`);
  await fillRoll(gm, "Keep your feet", "1o3d10+5", "13");
  await field(gm, "Adjust: Irene").click();
  await field(gm.getByRole("group", { name: "Irene" }), "Modifier").fill("2");
  await field(gm, "Keep the difficulty secret").check();
  await press(gm, "Make the call");
  await expect(callCard(gm)).toContainText("Difficulty 13");

  const player = await visit(cast.players[0], "/inbox");
  await follow(player, "You are called on to roll");
  await expect(callCard(player)).not.toContainText("13");
  await expect(callCard(player).getByRole("button")).toHaveText(["Roll for Irene"]);
  await button(player, "Roll for Irene").dblclick();
  await expect(rollCard(player, "Keep your feet")).toContainText("+ GM’s modifier 2");
  await publish(player, "The deck tilts.");
  await expect(postWith(player, "The deck tilts.")).toContainText("against a secret difficulty");
  await expect(postWith(player, "The deck tilts.")).not.toContainText("Pending");

  await press(gm, "Roll for Tomás");
  await expect(gm.getByText(`Rolled by ${cast.gm.name}`)).toBeVisible();
  await press(gm, "Reveal the difficulty");
  await expect(callCard(gm)).not.toContainText("Secret difficulty");
  await player.reload();
  await expect(player.locator(".sum")).toHaveText([/against 13$/, /against 13$/]);
});

test("an opposed roll shows no dice until both sides have rolled", async ({ cast, table, visit }) => {
  const gm = await visit(cast.gm, `${table.scenePath}/call`);
  await fillRoll(gm, "Arm-wrestle", "1d4", "10");
  await field(gm, "Adjust: Irene").click();
  await field(gm.getByRole("group", { name: "Irene" }), "Own formula").fill("1d4+10");
  await gm.getByLabel("Opposed:").check();
  await press(gm, "Make the call");
  await expectError(field(gm, "Difficulty"), /has no difficulty/);
  await field(gm, "Difficulty").clear();
  await press(gm, "Make the call");
  await expect(callCard(gm)).toBeVisible();

  const first = await visit(cast.players[0], table.scenePath);
  await press(first, "Roll for Irene");
  await expect(callCard(first)).toContainText("Rolled, face down");
  await expect(first.locator(".die")).toHaveCount(0);
  const second = await visit(cast.players[1], table.scenePath);
  await press(second, "Roll for Tomás");
  await expect(callCard(second).getByRole("listitem")).toHaveText([/Irene.*Success/, /Tomás.*(Failure|Fumble)/]);
  await expect(second.locator(".die")).toHaveCount(2);
});

test("a roll whose answer is lost is made once, whatever the next tries meet", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath);
  const alert = composer(page).getByRole("alert");
  await unfold(page, "Roll dice");
  await fillRoll(page, "Haggle", "1d100");
  await onNextAction(page, loseTheAnswer);
  await press(page, "Roll");
  await expect(alert).toContainText("The server did not answer");
  await expect(rollCard(page, "Haggle")).toBeVisible();

  await onNextAction(page, (route) =>
    route.fulfill({ status: 429, contentType: "text/plain", body: `${REFUSED}Wait` }),
  );
  await press(page, "Roll");
  await expect(alert).toHaveText("Wait");
  await press(page, "Roll");
  await expect(field(page, "Formula")).toBeHidden();
  await page.reload();
  await expect(rollCard(page, "Haggle")).toHaveCount(1);
});
