import { readFileSync } from "node:fs";
import { unzip } from "../lib/server/testing/unzip";
import { makeTable } from "./support/accounts";
import { expect, follow, NO_SCRIPT, open, PHONE, ready, test } from "./support/fixtures";

const FILLER = "The tide turns, and the boats turn with it. ".repeat(20);

test("a reader goes through the book, turns the dice on, and comes back to their place", async ({
  cast,
  table,
  visit,
}) => {
  const { api } = cast.players[0];
  for (const word of ["First", "Second", "Third", "Fourth"])
    await cast.gm.api.write(table.sceneId, `${word}. ${FILLER}`);
  await api.roll(table.sceneId, "Climb", "1d20");
  await api.write(table.sceneId, "**Up here!**", { characterId: table.ireneId, notes: "I use the rope" });
  const dunes = await cast.gm.api.post(`/campaigns/${table.campaignId}/scenes`, { title: "The dunes" });
  await cast.gm.api.write(dunes.id, "Sand.");
  const book = `/campaigns/${table.campaignId}/book`;

  const guest = await visit(null, `/campaigns/${table.campaignId}`, PHONE);
  await follow(guest, "Read as a book");
  await follow(guest, "Start reading");
  await expect(guest.getByRole("article")).toHaveCount(5);
  await expect(guest.locator("main")).not.toContainText(/Climb|rope/);
  await guest.getByText("Third.").evaluate((passage) => passage.scrollIntoView());
  await expect(guest.locator("[name=from]")).toHaveValue(
    await guest.getByRole("article").nth(2).getAttribute("data-passage"),
  );
  // As a finger would: a locator's click may first scroll the page, and so move the place.
  const { x, y, width, height } = await guest.getByRole("switch", { name: "Dice and notes" }).boundingBox();
  await guest.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(guest.getByRole("article")).toHaveText([/Third/, /Fourth/, /Irene.*Up here!.*Climb.*rope/]);
  await ready(guest);
  await follow(guest, "Contents");
  await follow(guest, "Go on reading");
  await expect(guest.getByRole("article").first()).toContainText("Third");

  // An account's place follows it to another browser.
  const member = await visit(cast.players[1], `${book}?scene=${table.sceneId}&notes=on`);
  await follow(member, "Next: The dunes");
  await expect(member.getByRole("switch")).toBeChecked();
  await expect.poll(async () => (await cast.players[1].api.get(book)).place?.sceneId).toBe(dunes.id);
  const plain = await visit(cast.players[1], book, NO_SCRIPT);
  await plain.getByRole("link", { name: "Go on reading" }).click();
  await expect(plain.getByRole("article")).toHaveText([/Sand/]);
  await plain.getByRole("link", { name: "Previous chapter" }).click();
  await plain.getByRole("button", { name: "Keep my place" }).click();
  await expect(plain.getByText("Your place is kept.")).toBeVisible();
  expect((await cast.players[1].api.get(book)).place.sceneId).toBe(table.sceneId);
});

test("a GM downloads a copy to share, and prints", async ({ cast, table, visit }) => {
  await cast.gm.api.write(table.sceneId, "It rains.");
  await cast.gm.api.write(table.sceneId, "albatross", { audience: [] });
  const gm = await visit(cast.gm, `/campaigns/${table.campaignId}/book`);
  await gm.getByLabel("Only what every reader sees").check();
  const [download] = await Promise.all([gm.waitForEvent("download"), gm.getByRole("button", { name: "EPUB" }).click()]);
  expect(download.suggestedFilename()).toBe("The Salt Road.epub");
  const chapter = String((await unzip(readFileSync(await download.path()))).get("book/chapter-1-1.xhtml"));
  expect(chapter.match(/rains|albatross/g)).toEqual(["rains"]);
  await expect(gm.getByRole("status")).toContainText("Done");

  await gm.getByLabel("Only what every reader sees").uncheck();
  await gm.getByRole("button", { name: "to print" }).click();
  await expect(gm.locator("main")).toContainText(/The quay.*rains.*albatross/s);

  await open(gm, table.scenePath);
  await gm.emulateMedia({ media: "print" });
  await expect(gm.getByText("It rains.")).toBeVisible();
  await expect(gm.getByRole("button").or(gm.getByRole("textbox")).or(gm.getByRole("navigation"))).toHaveCount(0);
});

test("a member of a private campaign makes a feed address, and revokes it", async ({ cast, visit }) => {
  const { campaignId, sceneId } = await makeTable(cast, { visibility: "private" });
  await cast.gm.api.write(sceneId, "Salt & <rope> ]]> \u0001\uffff");
  const player = await visit(cast.players[0], `/campaigns/${campaignId}/feed`, PHONE);
  await player.getByRole("button", { name: "Make my address" }).click();
  const address = await player.getByLabel("The whole campaign").inputValue();

  const content = await player.evaluate(
    (xml) => {
      const parse = (text, type) => new DOMParser().parseFromString(text, type);
      const feed = parse(xml, "application/xml");
      return (
        feed.querySelector("parsererror")?.textContent ??
        parse(feed.querySelector("entry > content").textContent, "text/html").body.textContent
      );
    },
    await (await fetch(address)).text(),
  );
  expect(content.trim()).toBe("Salt & <rope> ]]> \ufffd");

  await player.getByText("Revoke my address").click();
  await player.getByRole("button", { name: "Revoke", exact: true }).click();
  await expect(player.getByRole("button", { name: "Make my address" })).toBeVisible();
  expect((await fetch(address)).status).toBe(404);
});

test("search engines get public pages alone, and a link previews its post", async ({ cast, table, site }) => {
  const text = async (path) => (await fetch(site.url + path, { headers: { "user-agent": "Discordbot" } })).text();
  const head = async (path) => (await text(path)).split("</head>")[0];
  const unlisted = await makeTable(cast, { visibility: "unlisted" });
  const places = async ({ campaignId, sceneId, ireneId }) => {
    const post = await cast.players[0].api.write(sceneId, "[Radio] **Ahoy** & <go>", { characterId: ireneId });
    return [
      `/posts/${post.id}`,
      `/campaigns/${campaignId}`,
      `/campaigns/${campaignId}/book`,
      `/scenes/${sceneId}`,
      `/characters/${ireneId}`,
    ];
  };

  const listed = await places(table);
  for (const path of ["/", "/campaigns", ...listed]) {
    expect(await head(path), path).toMatch(/name="robots" content="index".*property="og:title"/);
  }
  for (const path of [...(await places(unlisted)), `/campaigns/${unlisted.campaignId}/ledger`]) {
    expect(await head(path), path).toContain('name="robots" content="noindex"');
  }
  expect(await head(listed[0])).toContain('property="og:description" content="Irene: [Radio] Ahoy &amp; &lt;go&gt;"');
  expect(await head(listed[0])).toContain(`type="application/atom+xml" href="${site.url}${table.scenePath}/feed.atom"`);
  expect((await fetch(`${site.url}${unlisted.scenePath}/feed.atom`)).headers.get("x-robots-tag")).toBe("noindex");

  expect(await text("/robots.txt")).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  const sitemap = await text("/sitemap.xml");
  expect(sitemap).toContain(`<loc>${site.url}${table.scenePath}</loc>`);
  expect(sitemap).not.toMatch(new RegExp(`${unlisted.campaignId}|${unlisted.sceneId}`));
});

test("a line never parts a dash of dialogue from its word, at any width", async ({ cast, table, visit }) => {
  await cast.players[0].api.write(table.sceneId, "Me subo el cuello. —Hay alguien —digo sin mirarlo— arriba.");
  const page = await visit(null, table.scenePath, PHONE);
  const parted = await page.locator(".prose p", { hasText: "cuello" }).evaluate((paragraph) => {
    const lineOf = (node, at) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return Math.round(range.getBoundingClientRect().top / 10);
    };
    const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
    const letters = [];
    for (let node; (node = walker.nextNode());) for (let at = 0; at < node.length; at++) letters.push([node, at]);
    const text = paragraph.textContent;
    const pairs = ["—H", "—d", "o—"].map((pair) => text.indexOf(pair));
    return Array.from({ length: 100 }, (_, step) => 120 + step * 2).filter((width) => {
      paragraph.style.width = `${width}px`;
      return pairs.some((at) => Math.abs(lineOf(...letters[at]) - lineOf(...letters[at + 1])) > 1);
    });
  });
  expect(parted).toEqual([]);
});
