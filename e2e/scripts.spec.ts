import { SCRIPT_BUDGETS, weighScripts } from "../bench/scripts";
import { postBox } from "./support/controls";
import { expect, test } from "./support/fixtures";

// React alone is more, so a smaller sum would mean that scripts went uncounted.
const LEAST_KB = 100;

test("a scene page keeps within its budget of scripts, also with a draft to show", async ({ cast, table, visit }) => {
  const [player] = cast.players;
  await player.api.roll(table.sceneId, "Climb", "1o3d10+5", { difficulty: 15 });
  await player.api.write(table.sceneId, "I climb.", { characterId: table.ireneId });
  await cast.gm.api.roll(table.sceneId, "Wind", "1d6");
  const writing = await visit(player, table.scenePath);
  await postBox(writing).fill("I look down.");
  await expect(writing.getByText("Draft saved", { exact: true })).toBeVisible();

  const weights = {};
  for (const [who, account] of Object.entries({ reader: null, player })) {
    const page = await visit(account, "/", { locale: "es-ES" });
    weights[who] = await weighScripts(page, table.scenePath);
    expect(weights[who], who).toBeLessThanOrEqual(SCRIPT_BUDGETS[who]);
  }
  expect(weights.reader).toBeGreaterThan(LEAST_KB);
  expect(weights.player).toBeGreaterThan(weights.reader);
});

test("the fonts that a page asks for early are those that its stylesheet uses", async ({ visit }) => {
  const page = await visit(null, "/");
  const early = await page.locator("link[as=font]").evaluateAll((links) => [...new Set(links.map(({ href }) => href))]);
  const used = await page.evaluate(() =>
    [...document.styleSheets].flatMap(({ cssRules, href }) =>
      [...cssRules]
        .filter(({ style }) => style?.getPropertyValue("font-display") === "optional")
        .map(({ cssText }) => new URL(/url\("(.*?)"/.exec(cssText)[1], href).href),
    ),
  );
  expect(used).toHaveLength(4);
  expect(early.sort()).toEqual(used.sort());
  await expect(page.locator("head link[as=font]")).toHaveCount(used.length);
  for (const url of used) await expect(await page.request.get(url)).toBeOK();
});
