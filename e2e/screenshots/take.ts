// Takes the README's pictures, from the sample campaigns. Their dice are real, so each run differs a little.
import { join } from "node:path";
import sharp from "sharp";
import { Api } from "../support/accounts";
import { open, PHONE, test, WHOLE_BROWSER } from "../support/fixtures";
import { CHECKOUT } from "../support/site";

const GAP = 32;

test.use(WHOLE_BROWSER);

async function sampleAccounts(site) {
  const accounts = {};
  for (const [, name, password] of (await site.cli("demo")).stdout.matchAll(/^ {2}(\S+) +(\S+)$/gm)) {
    accounts[name] = { name, password, api: new Api(site, (await site.cli("user", "token", name)).stdout.trim()) };
  }
  return accounts;
}

async function sampleCampaign({ api }, language) {
  const [{ id }] = (await api.get(`/campaigns?language=${language}`)).campaigns;
  return api.get(`/campaigns/${id}`);
}

async function shoot(page, top?) {
  await top?.evaluate((element) => scrollBy({ top: element.getBoundingClientRect().top - 12, behavior: "instant" }));
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ animations: "disabled" });
}

/** Side by side, on no background. */
async function save(name: string, shots: Buffer[]) {
  const { width, height } = await sharp(shots[0]).metadata();
  const row = { width: shots.length * (width + GAP) - GAP, height, channels: 4, background: "#0000" };
  await sharp({ create: row })
    .composite(shots.map((input, index) => ({ input, top: 0, left: index * (width + GAP) })))
    .webp({ quality: 75 })
    .toFile(join(CHECKOUT, "docs/screenshots", `${name}.webp`));
}

test("the README's pictures", async ({ site, visit: visitFirst }) => {
  // A browser's first page does not wait for the site's typefaces.
  const visit = async (account, path, options) => {
    const page = await visitFirst(account, path, options);
    await page.evaluate(() => document.fonts.ready);
    await open(page, path);
    return page;
  };
  const accounts = await sampleAccounts(site);
  const [captain, director, agent] = ["sample-player-1", "ejemplo-director", "ejemplo-jugador-1"].map(
    (name) => accounts[name],
  );

  const pirates = await sampleCampaign(captain, "en");
  const desktop = { viewport: { width: 1200, height: 924 } };
  await save("scene", [await shoot(await visit(captain, `/scenes/${pirates.scenes[0].id}`, desktop))]);

  const thriller = await sampleCampaign(agent, "es");
  const sceneId = thriller.scenes[0].id;
  const irene = thriller.characters.find(({ name }) => name.startsWith("Irene"));
  const phone = { ...PHONE, locale: "es-ES", deviceScaleFactor: 1.5 };
  const text = "Salto el muelle de carga sin mirar abajo.\n\n[Gritando] **¡Al coche, Tomás!**";
  await agent.api.roll(sceneId, "Saltar el muelle", "1o3d10+9", { characterId: irene.id, difficulty: 15 });

  const player = await visit(agent, `/scenes/${sceneId}`, phone);
  await player.getByLabel("Tu mensaje").fill(text);
  await player.getByText("Borrador guardado", { exact: true }).waitFor();
  const composer = await shoot(player, player.getByLabel("Tirada: Saltar el muelle"));
  await agent.api.write(sceneId, text, { characterId: irene.id });

  await open(player, `/characters/${irene.id}`);
  const review = await visit(director, "/review", { ...phone, colorScheme: "dark" });
  await save("phones", [composer, await shoot(player), await shoot(review)]);
});
