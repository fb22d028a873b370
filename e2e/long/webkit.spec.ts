import { once } from "node:events";
import { Key } from "selenium-webdriver";
import { expect } from "../support/fixtures";
import { slowProxy } from "../support/slow-proxy";
import { test, withoutWebKit } from "../support/webkit";

test.skip(withoutWebKit, "WebKit's driver is not installed");

test("a link is followed even while the scene is being refreshed", async ({ cast, site, table, webkit }) => {
  const proxy = await slowProxy(site, ({ headers }) => (headers.rsc ? 3000 : /html/.test(headers.accept) ? 1200 : 0));
  await webkit.open(proxy.url + table.scenePath);
  await Promise.all([once(proxy.asked, "refresh"), cast.gm.api.write(table.sceneId, "A sail!")]);
  await webkit.press("The Salt Road");
  await expect.poll(() => webkit.read("h1")).toBe("The Salt Road");
  proxy.close();
});

test("a player writes, rolls and posts, hears of the verdict, and leaves nothing behind", async ({
  cast,
  site,
  table,
  webkit,
}) => {
  const BOX = "#composer [name=text]";
  const [player] = cast.players;
  await webkit.open(`${site.url}/sign-in`);
  await webkit.type("[name=name]", player.name);
  await webkit.type("[name=password]", player.password + Key.ENTER);
  await expect.poll(webkit.address).toBe(`${site.url}/`);

  await webkit.open(site.url + table.scenePath);
  await webkit.find("#composer [name=nonce]");
  await webkit.type(BOX, "I knock. ");
  await webkit.press("Speech");
  await webkit.browser.actions().sendKeys("Open up.").perform();
  await expect.poll(() => webkit.read(".preview strong")).toBe("Open up.");
  await webkit.open(site.url + table.scenePath);
  await expect.poll(() => webkit.read(BOX, "value")).toBe("I knock. **Open up.**");

  await webkit.press("Roll dice");
  await webkit.type("#composer [name=reason]", "Force the door");
  await webkit.press("Roll");
  await webkit.find("#composer .die");
  const sum = await webkit.read("#composer .sum");
  await webkit.press("Post");
  await expect.poll(() => webkit.read("article .sum")).toBe(sum);
  await expect.poll(() => webkit.read(BOX, "value")).toBe("");

  const { posts } = await cast.gm.api.get(`/scenes/${table.sceneId}/posts`);
  await cast.gm.api.post(`/posts/${posts[0].id}/review`, { revision: 1, verdict: "approve" });
  await expect.poll(() => webkit.read("article header")).toContain("Approved");
  await webkit.press("Verify");
  await expect.poll(() => webkit.read("main")).toContain("✓ Verified");

  await cast.gm.api.write(table.sceneId, "The key is under the mat.", { audience: [table.ireneId] });
  await webkit.open(site.url + table.scenePath);
  expect(await webkit.read("main")).toContain("under the mat");
  await webkit.open(`${site.url}/account`);
  await webkit.press("Sign out");
  await expect.poll(() => webkit.read("header")).toContain("Sign in");
  while (!(await webkit.address()).endsWith(table.scenePath)) await webkit.browser.navigate().back();
  await expect.poll(() => webkit.read("header")).toContain("Sign in");
  expect(await webkit.read("main")).not.toContain("under the mat");
});
