import {
  address,
  button,
  composer,
  expectError,
  field,
  picture,
  postBox,
  postWith,
  press,
  publish,
  rollCard,
  unfold,
} from "./support/controls";
import { expect, follow, open, test } from "./support/fixtures";
import { expectTold, typeAt } from "./support/keyboard";
import { pick } from "./support/menus";

const preview = (page) => page.getByRole("region", { name: "Preview" });

test("the toolbar, shortcuts and rich paste write marks, and the preview shows what was understood", async ({
  cast,
  table,
  visit,
}) => {
  const page = await visit(cast.players[0], table.scenePath);
  const box = postBox(page);
  await box.click();
  await press(page, "[Tag]");
  await page.keyboard.type("Radio");
  for (const [shortcut, typed] of [
    ["Control+k", ""],
    ["Control+b", "Come in."],
    ["Control+b", " "],
    ["Control+i", "Please."],
    ["Control+i", " I said "],
    ["Control+Shift+Digit1", ""],
  ]) {
    await page.keyboard.press(shortcut);
    await page.keyboard.type(typed);
  }
  await press(page, "¿ opening question mark");
  await expect(box).toHaveValue("[Radio] **Come in.** *Please.* I said —¿");
  await expect(preview(page).locator("[data-tag=Radio]")).toBeVisible();
  await expect(preview(page).locator("strong")).toHaveText("Come in.");
  await expect(preview(page).locator("em")).toHaveText("Please.");
  await expect(preview(page)).toContainText("“said” is in the past tense");

  await box.fill("Halt");
  await box.selectText();
  await press(page, "Speech");
  await expect(box).toHaveValue("**Halt**");
  await press(page, "Speech");
  await expect(box).toHaveValue("Halt");

  await box.evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      "text/html",
      `<b style="font-weight:normal"><p>I knock. <span style="font-weight:700">Open up.</span></p><p><i>Too late.</i></p></b>`,
    );
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(box).toHaveValue("I knock. **Open up.**\n\n*Too late.*");
  await box.press("Control+Enter");
  await expect(postWith(page, "I knock.").locator("strong")).toHaveText("Open up.");
});

test("a double click posts once, with its image and game notes", async ({ cast, table, visit }) => {
  const page = await visit(cast.gm, table.scenePath);
  await postBox(page).fill("The chart is on the table.");
  await unfold(page, "Map or handout");
  await page.getByLabel("Image, up to").setInputFiles(await picture());
  await press(page, "Add the image");
  await expect(composer(page).getByRole("alert")).toContainText("Say what the image shows");
  await field(page, "What it shows").fill("The harbour");
  await field(page, "What it shows").press("Enter");
  await expect(preview(page).getByAltText("The harbour")).toHaveJSProperty("naturalWidth", 600);
  await unfold(page, "Game notes");
  await field(page, "Out of character").fill("- North is up");
  await button(page, "Post").dblclick();
  await expect(postBox(page)).toHaveValue("");
  await expect(field(page, "Out of character")).toHaveValue("");

  const guest = await visit(null, table.scenePath);
  await expect(guest.getByRole("article")).toHaveCount(1);
  await expect(guest.getByAltText("The harbour")).toHaveJSProperty("naturalWidth", 600);
  await expect(guest.getByRole("article").getByRole("listitem")).toHaveText("North is up");
});

test("[private=…] is refused, and moves into a private note", async ({ cast, table, visit }) => {
  const page = await visit(cast.gm, table.scenePath);
  await postBox(page).fill("The door opens. [private=irene]It is a trap.[/private]");
  await press(page, "Post");
  await expectError(postBox(page), /hide nothing here/);
  await press(page, "Move that text into a private note");
  await expect(field(page, "Private note 1")).toHaveValue("It is a trap.");
  await press(page, "Post");
  await expect(postWith(page, "The door opens.").locator(".aside.secret")).toContainText(
    /Only Irene and GM.*It is a trap/,
  );

  const { posts } = await cast.players[1].api.get(`${table.scenePath}/posts`);
  expect(posts).toMatchObject([{ html: "<p>The door opens.</p>", privateNotes: [] }]);
});

test("a quotation joins the draft, and one of a private post narrows it", async ({ cast, table, visit }) => {
  await cast.gm.api.write(table.sceneId, "The bell rings.");
  await cast.gm.api.write(table.sceneId, "It rings for you.", { audience: [table.ireneId] });
  const page = await visit(cast.players[0], table.scenePath);
  await postBox(page).fill("I look up.");
  await pick(page, "Quote", postWith(page, "The bell rings."));
  await expect(postBox(page)).toHaveValue(/^I look up\.\n\n> \[Narrator\].*> The bell rings\.\s*$/s);
  await expect(composer(page)).toContainText("Recipients: Everyone");

  await pick(page, "Quote", postWith(page, "It rings for you."));
  await expect(postBox(page)).toHaveValue(/^I look up\..*> The bell rings\..*> It rings for you\.\s*$/s);
  await expect(composer(page)).toContainText("Recipients: Only Irene and GM");
  await address(page);
  await field(page, "Everyone").check();
  await press(page, "Post");
  await expect(composer(page).getByRole("alert").first()).toContainText(
    "quotes a post that some of its recipients cannot see",
  );
  await field(page, "Only GM and those ticked").check();
  await press(page, "Post");
  await expect(postWith(page, "I look up.").locator("blockquote")).toHaveCount(2);
  await expect(postWith(page, "I look up.")).toContainText("Only GM");
});

test("an edit outlives a reload and shows in the history, and a deletion leaves a marker", async ({
  cast,
  table,
  visit,
}) => {
  await cast.players[0].api.write(table.sceneId, "I take the red lantern.", { characterId: table.ireneId });
  const page = await visit(cast.players[0], table.scenePath);
  await pick(page, "Edit", page.getByRole("article"));
  await field(page, "Text of the post").fill("I take the green lantern.");
  await page.reload();
  await expect(field(page, "Text of the post")).toHaveValue("I take the green lantern.");
  await field(page, "Text of the post").press("Control+Enter");
  await follow(page, "What changed");
  await expect(page.locator("del")).toHaveText("red");
  await expect(page.locator("ins")).toHaveText("green");

  await follow(page, "The quay");
  await pick(page, "Edit", page.getByRole("article"));
  await unfold(page, "Delete this post…");
  await press(page, "Delete it");
  await expect(page.getByRole("article")).toContainText("This post was deleted.");
  await expect(page.getByRole("article")).not.toContainText("lantern");
});

test("what others posted meanwhile is shown before posting", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath);
  await postBox(page).fill("I cross the bridge.");
  await cast.gm.api.write(table.sceneId, "The bridge falls.");
  await press(page, "Post");
  await expect(composer(page).getByRole("alert")).toContainText(/Not posted yet.*The bridge falls/);
  await expect(postBox(page)).toHaveValue("I cross the bridge.");
  await publish(page, "I stop short.");
  await expect(page.getByRole("article")).toContainText(["The bridge falls.", "I stop short."]);
});

test("an empty or over-long post is refused beside the box, and the text stays", async ({ cast, table, visit }) => {
  const page = await visit(cast.players[0], table.scenePath);
  await press(page, "Post");
  await expectError(postBox(page), /Write something first/);
  const long = "salt ".repeat(10_001);
  await postBox(page).fill(long);
  await press(page, "Post");
  await expectError(postBox(page), /over the limit of 50,000 characters/);
  await expect(page.getByText("Draft saved", { exact: true })).toBeVisible();
  await open(page, table.scenePath);
  await expect(postBox(page)).toHaveValue(long);
});

test("markup in names and text stays text", async ({ cast, table, visit }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { id } = await cast.gm.api.post(`/campaigns/${table.campaignId}/scenes`, { title: markup });
  await cast.gm.api.roll(id, markup, "1d6");
  const page = await visit(cast.gm, `/scenes/${id}`);
  await field(page, "Post as").selectOption("Someone else…");
  await field(page, "Their name").fill(markup);
  await publish(page, `${markup} <script>alert(2)</script>`);
  await expect(page.getByRole("heading", { name: markup })).toHaveCount(2);
  await expect(page.getByRole("article").locator(".prose")).toHaveText(`${markup} <script>alert(2)</script>`);
  await expect(page.locator("main").locator("img, script")).toHaveCount(0);
});

test("a player who knows no formula rolls and posts by keyboard alone, and is told the results", async ({
  cast,
  table,
  visit,
}) => {
  const page = await visit(cast.players[0], `${table.scenePath}#composer`);
  const { keyboard } = page;
  const diceBox = page.locator("summary", { hasText: "Roll dice" });
  for (const [control, keys] of [
    [diceBox, "\n"],
    [field(page, "What the roll is for"), "Climb"],
    [field(page, "Bonus"), "7"],
    [button(page, "Normal 15"), " "],
  ]) {
    await typeAt(page, control, keys);
  }
  await expectTold(page, button(page, "Roll"), /^Climb.*\+ 7 = .* against 15/, diceBox);
  await typeAt(page, postBox(page), "I climb.");
  await keyboard.press("Control+Enter");
  await expect(page.locator("#announcer")).toHaveText("Posted.");
  await expect(rollCard(postWith(page, "I climb."), "Climb")).toBeVisible();
});
