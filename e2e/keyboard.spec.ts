import { button, field, postBox, postWith, rollCard } from "./support/controls";
import { expect, test } from "./support/fixtures";
import { expectTold, goBy, tabTo, typeAt } from "./support/keyboard";

const link = (within, name) => within.getByRole("link", { name, exact: true });
const summary = (page, hasText) => page.locator("summary", { hasText });

async function fromMenu(page, text, name) {
  await typeAt(page, button(postWith(page, text), "Post options"));
  await goBy(page, link(page.locator(":popover-open"), name));
}

test("by keyboard alone, a call is made and answered and a player acts, posts, edits and deletes, each told once", async ({
  cast,
  table,
  visit,
}) => {
  const gm = await visit(cast.gm, `${table.scenePath}/call`);
  const call = (page) => page.getByRole("region", { name: "Call for a roll: Listen" });
  await typeAt(gm, gm.locator("[name=reason]"), "Listen");
  await expectTold(gm, button(gm, "Make the call"), "Call made.", call(gm));

  const page = await visit(cast.players[0], table.scenePath);
  await expectTold(page, button(page, "Roll for Irene"), /^Listen · Irene · 1o3d10\. .*\d/, call(page));
  await typeAt(page, summary(page, "Act from the sheet"));
  await expect(page.locator(".forecast[aria-busy=false]")).toBeVisible();
  await expectTold(page, button(page, "Do it"), /Irene.*\d/, page.locator("#composer .roll").nth(1));
  await typeAt(page, postBox(page), "I hear it.");
  await expectTold(page, button(page, "Post"), "Posted.", button(page, "Post"));

  await fromMenu(page, "I hear it.", "Edit");
  await tabTo(page, page.locator("[name=text]"));
  await page.keyboard.press("End");
  await page.keyboard.type(" Twice.");
  await expectTold(page, button(page, "Save the changes"), "Changes saved.", postWith(page, "Twice."));
  await fromMenu(page, "Twice.", "Edit");
  await typeAt(page, summary(page, "Delete this post"));
  await expectTold(page, button(page, "Delete it"), "Post deleted.", postWith(page, "This post was deleted."));
});

test("by keyboard alone, a GM approves, returns, amends, voids and rolls on a post, each told once", async ({
  cast,
  table,
  visit,
}) => {
  const { api } = cast.players[0];
  const attempt = (reason) => api.roll(table.sceneId, reason, "1d4+10", { characterId: table.ireneId, difficulty: 10 });
  for (const text of ["mast", "moon", "nest"]) {
    await attempt("Climb");
    await api.write(table.sceneId, `Up to the ${text}.`, { characterId: table.ireneId });
  }
  await attempt("Leap");
  await attempt("Swing");
  const gm = await visit(cast.gm, table.scenePath);
  const post = (text) => postWith(gm, text);

  await expectTold(gm, button(post("mast"), "Approve"), "Approved.", post("mast"));
  await typeAt(gm, button(post("mast"), "Post options"));
  await tabTo(gm, link(gm, "Quote"));
  await gm.keyboard.press("Escape");
  await expect(button(post("mast"), "Post options")).toBeFocused();

  await goBy(gm, link(post("moon"), "Return"));
  await gm.keyboard.press("Tab");
  await expect(field(gm, "Private note for the player")).toBeFocused();
  await gm.keyboard.type("Too far");
  await expectTold(gm, button(gm, "Return the post"), "Post returned.", post("moon"));

  await goBy(gm, link(post("nest"), "Amend"));
  await typeAt(gm, gm.locator("[name='rolls.0.modifier']"), "-5");
  await typeAt(gm, field(gm, "Reason"), "Wet");
  await expectTold(gm, button(gm, "Save the amendment"), /^Post amended\. Climb.*Failure/, post("nest"));

  await goBy(gm, link(gm.locator(".loose", { hasText: "Leap" }), "Amend or void"));
  await typeAt(gm, field(gm, "Void this roll"), " ");
  await typeAt(gm, field(gm, "Reason"), "Slip");
  await expectTold(gm, button(gm, "Save the amendment"), /^Leap.*Void/, rollCard(gm, "Leap"));

  await fromMenu(gm, "mast", "Roll on this post");
  await typeAt(gm, field(gm, "What the roll is for"), "Gust «ñ»; 100%");
  await expectTold(gm, button(gm, "Roll"), /^Gust «ñ»; 100% · .*\d/, post("mast"));
  expect(await gm.evaluate(() => document.cookie)).not.toContain("announcement");

  await goBy(gm, gm.locator("header a[href='/review']").first());
  const approve = button(gm.locator(".queued", { hasText: "Swing" }), "Approve");
  await expectTold(gm, approve, "Approved.", gm.locator("main section[id]", { hasText: "Up to the moon" }));
});
