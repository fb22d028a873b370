import { field, postWith, press, unfold } from "./support/controls";
import { expect, follow, PHONE, test } from "./support/fixtures";

test("a search finds a post whatever its accents, and leads to it", async ({ cast, table, visit }) => {
  const { gm, players } = cast;
  await gm.api.write(table.sceneId, "A cañón <img src=x onerror=alert(1)> fires.");
  const said = await players[0].api.write(table.sceneId, '"Mind the Cañón," I say.', { characterId: table.ireneId });
  await gm.api.write(table.sceneId, "The canon is a spy.", { audience: [] });

  const page = await visit(players[1], `/campaigns/${table.campaignId}`, PHONE);
  await follow(page, "Search");
  await field(page, "Words to find").fill("CANON");
  await press(page, "Search");
  const results = page.getByRole("list", { name: "Results" }).getByRole("listitem");
  await expect(results.locator("mark")).toHaveText(["Cañón", "cañón"]);
  await expect(results.last()).toContainText("<img src=x onerror=alert(1)>");

  await unfold(page, "Filters");
  await field(page, "Speech only").check();
  await press(page, "Search");
  await expect(results).toHaveCount(1);
  await follow(page, "Irene · The quay");
  await expect(postWith(page, "Mind the")).toBeInViewport();

  const { results: found } = await players[1].api.get(`/campaigns/${table.campaignId}/search?q=mind`);
  expect(found).toMatchObject([
    { postId: said.id, url: expect.stringContaining(said.id), matches: [{ start: 1, end: 5 }] },
  ]);
});
