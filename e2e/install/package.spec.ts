import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { makeAccount } from "../support/accounts";
import { expect, follow, open, signIn, test } from "../support/fixtures";
import { CHECKOUT } from "../support/site";
import { makeScene, postWithRollAndImage } from "./play";
import { filesIn, npm, Project } from "./project";

const DRIVER = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

let project: Project;
const packed = (path: string) => readFileSync(join(project.package, path), "utf8");

// No scripts are run, since compiling the SQLite driver takes minutes. The tests in long/ run them.
test.beforeAll(async () => {
  project = new Project();
  const tarball = (await npm(project.folder, "pack", CHECKOUT, "--ignore-scripts")).trim();
  await npm(project.folder, "install", `./${tarball}`, "--ignore-scripts", "--prefer-offline");
  cpSync(join(CHECKOUT, DRIVER), join(project.folder, DRIVER));
  // Next's compiler comes with it, and must not be needed.
  const next = join(project.folder, "node_modules/@next");
  for (const name of readdirSync(next)) if (name.startsWith("swc-")) rmSync(join(next, name), { recursive: true });
});

test.afterAll(() => project.remove());

test("the package holds no key, no path of this machine and nothing that it does not need", () => {
  const files = filesIn(project.package).filter((path) => !path.startsWith("node_modules"));
  expect(files).toContain(".next/BUILD_ID");
  expect(files.filter((path) => /\.(map|tsx?|sqlite)$|(^|\/)(\.env|cache\/|secrets\.json)/.test(path))).toEqual([]);
  expect(files.filter((path) => packed(path).includes(`${resolve(CHECKOUT)}/`))).toEqual([]);
  expect(files.filter((path) => packed(path).includes(`"${resolve(CHECKOUT)}"`))).toEqual([]);
  const key = /(encryptionKey|previewMode(Id|\w+Key))\\?":\s*\\?"[\w+/]/;
  expect(files.filter((path) => key.test(packed(path)))).toEqual([]);
});

test("the package asks for the very versions that it was built with", () => {
  const { dependencies } = JSON.parse(packed("package.json"));
  const built = (name) => JSON.parse(readFileSync(join(CHECKOUT, "node_modules", name, "package.json"), "utf8"));
  expect(dependencies).toEqual(
    Object.fromEntries(Object.keys(dependencies).map((name) => [name, built(name).version])),
  );
});

test("it serves the whole site, writes only in the data folder and calls nobody", async ({ browse }, info) => {
  // Settings come from the environment alone, for the pages as for the rest.
  writeFileSync(join(project.package, ".env"), "BITACORA_URL=https://elsewhere.invalid");
  const installed = Date.now() + 1;
  const connections = info.outputPath("connections");
  const site = project.site({
    NODE_OPTIONS: `--import ${pathToFileURL(join(import.meta.dirname, "watch-network.js"))}`,
    CONNECTIONS_FILE: connections,
  });
  const succeeds = async (...args) => expect(await site.cli(...args), args.join(" ")).toMatchObject({ code: 0 });
  try {
    await site.start();
    expect(site.output).not.toContain("next.config");
    const gm = await makeAccount(site, "gm");
    const { campaignId, sceneId } = await makeScene(gm);
    const page = await browse(null, { baseURL: site.url });
    const origins = new Set();
    const failures = [];
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));

    await signIn(page, gm);
    await postWithRollAndImage(page, sceneId);
    const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
    expect(fonts).toContain("loaded");
    expect(fonts).not.toContain("error");
    await open(page, "/guides/player");
    await follow(page, "Fudge");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fudge");
    await expect(page.getByRole("main").getByRole("table").first()).toBeVisible();

    const books = ["book.epub", "book.md", "book.html", "feed.atom", "archive.zip"];
    for (const path of ["/icon.svg", "/account/data.zip", ...books.map((name) => `/campaigns/${campaignId}/${name}`)]) {
      const response = await page.request.get(path, { maxRedirects: 0 });
      expect(response.status(), path).toBe(200);
      expect((await response.body()).length, path).toBeGreaterThan(50);
    }
    expect(await (await page.request.get("/robots.txt")).text()).toContain(site.url);
    const image = (await gm.api.get(`/scenes/${sceneId}/posts`)).posts[0].html.match(/\/images\/\w+/)[0];
    expect((await page.request.get(`/_next/image?url=${image}&w=640&q=75`)).status()).toBe(404);
    expect((await page.request.get("/no/such/page")).status()).toBe(404);

    writeFileSync(info.outputPath("ledger.json"), JSON.stringify(await gm.api.get(`/campaigns/${campaignId}/ledger`)));
    await succeeds("verify", info.outputPath("ledger.json"));
    await succeeds("export", campaignId, info.outputPath("campaign.zip"));
    await succeeds("import", info.outputPath("campaign.zip"));
    await succeeds("backup", info.outputPath("backup"));
    await succeeds("restore", info.outputPath("backup"), "--check");
    await succeeds("user", "reset", gm.name);
    await succeeds("demo");
    await page.close();

    expect(failures).toEqual([]);
    expect([...origins]).toEqual([site.url]);
  } finally {
    await site.remove();
  }
  expect(project.changedSince(installed)).toEqual([]);
  rmSync(mkdtempSync(join(project.folder, "tmp/brief")), { recursive: true });
  expect(project.changedSince(installed), "even a brief file would have been noticed").toEqual(["tmp"]);
  // Next fetches from itself the page that follows signing in, which shows that connections were being noted.
  expect(new Set(readFileSync(connections, "utf8").trim().split("\n"))).toEqual(new Set([new URL(site.url).host]));
});

test("without its compiled driver it says in one line how to get it", async () => {
  const site = project.site({ FORCE_COLOR: undefined });
  for (const damage of [(file) => writeFileSync(file, "for another Node.js"), rmSync]) {
    damage(join(project.folder, DRIVER));
    const stderr = expect.stringMatching(/^.*npm rebuild better-sqlite3.*\n$/);
    expect(await site.cli("user", "add", "Ana")).toEqual({ code: 1, stdout: "", stderr });
  }
  await site.remove();
});
