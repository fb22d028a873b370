import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { freePort } from "../lib/server/testing/processes";
import { Api, makeAccount, makeTable } from "./support/accounts";
import { expect, test } from "./support/fixtures";
import { CHECKOUT, Site } from "./support/site";

const ONE_LINE = /^[^\n]+\n$/;

/** Runs a command on a data folder of its own, with no server. */
async function runAlone(env, args, prepare = (folder) => void folder) {
  const site = new Site(env);
  prepare(site.dataFolder);
  return site.cli(...args).finally(() => site.remove());
}

function expectOneLineFailure({ code, stdout, stderr }, message) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(ONE_LINE);
  expect(stderr).toMatch(message);
}

const MANUAL = readFileSync(join(CHECKOUT, "docs/hosting.md"), "utf8");

/** The commands at and under one, as their help lists them. */
async function commandsFrom(...words) {
  const { code, stdout } = await runAlone({ PORT: "none" }, [...words, "--help"]);
  expect(code, words.join(" ")).toBe(0);
  expect(stdout).toContain(["Usage: bitacora", ...words].join(" "));
  const names = stdout.split("Commands:")[1]?.match(/(?<=^ {2})(?!help)[\w-]+/gm);
  if (!names) return [words.join(" ")];
  return (await Promise.all(names.map((name) => commandsFrom(...words, name)))).flat();
}

test("each command has --help, whatever the settings, and a row in the manual", async () => {
  const commands = await commandsFrom();
  expect(commands).toEqual(expect.arrayContaining(["serve", "user token"]));
  expect(commands.filter((command) => !new RegExp(`^\\| \`${command}\\b`, "m").test(MANUAL))).toEqual([]);
});

test("each setting has a row in the manual", () => {
  const names = readFileSync(join(CHECKOUT, "lib/server/site/settings.ts"), "utf8").match(/(?<=^ {2})[A-Z_]+(?=:)/gm);
  expect(names).toContain("PORT");
  expect(names.filter((name) => !new RegExp(`^\\|[^|]*\`${name}\``, "m").test(MANUAL))).toEqual([]);
});

test("accounts are managed while the server runs", async ({ newSite }) => {
  const site = await newSite();
  await expect.poll(() => site.output).toMatch(/Setup code.*: \w{12}/);
  const added = [
    await site.cli("user", "add", "Gloria"),
    await site.cli("user", "add", "Tomás"),
    await site.cli("user", "add", "Rita", "--admin"),
  ];
  expect(added.map(({ stderr }) => stderr.includes("administrator"))).toEqual([true, false, true]);
  const reset = await site.cli("user", "reset", "tomas");
  const passwords = [...added, reset].map(({ stdout }) => stdout);
  for (const password of passwords) expect(password).toMatch(/^\S{16,}\n$/);
  expect(new Set(passwords).size).toBe(4);

  const token = await site.cli("user", "token", "Tomás");
  expect(token).toEqual({ code: 0, stdout: expect.stringMatching(/^\S+\n$/), stderr: "" });
  const api = new Api(site, token.stdout.trim());
  const { id } = await api.post("/campaigns", { title: "Sal", system: "ryf", visibility: "private" });
  expect((await api.get(`/campaigns/${id}/members`)).members).toMatchObject([{ name: "Tomás" }]);

  expectOneLineFailure(await site.cli("user", "add", "TOMAS"), /name already/);
  expectOneLineFailure(await site.cli("user", "add", "a@b"), /cannot contain/);
  expectOneLineFailure(await site.cli("user", "rename", "Rita", "gloria"), /name already/);
  expect((await site.cli("user", "rename", "rita", "Margarita")).stderr).toContain("Rita is now Margarita.");
  expectOneLineFailure(await site.cli("user", "reset", "Rita"), /no account called/);
  for (const command of ["reset", "token"]) expectOneLineFailure(await site.cli("user", command, "Nobody"), /Nobody/);
});

test("a command about an account or a campaign makes no site where there is none", async () => {
  const folder = test.info().outputPath("elsewhere");
  for (const command of ["user reset Ana", "user rename Ana Eva", "user token Ana", "export sal sal.zip"]) {
    expectOneLineFailure(await runAlone({ BITACORA_DATA: folder }, command.split(" ")), /no site in .*BITACORA_DATA/);
    expect(existsSync(folder), command).toBe(false);
  }
});

test("what was acknowledged outlasts a killed server", async ({ newSite }) => {
  const site = await newSite();
  const { api } = await makeAccount(site, "gm");
  const campaign = await api.post("/campaigns", { title: "Sal", system: "ryf", visibility: "private" });
  const scene = await api.post(`/campaigns/${campaign.id}/scenes`, { title: "The quay" });
  await api.roll(scene.id, "Climb", "1o3d10");
  const post = await api.write(scene.id, "Still here.");
  await site.stop("SIGKILL");
  site.output = "";
  await site.start();
  expect((await api.get(`/scenes/${scene.id}/posts`)).posts).toEqual([post]);
  expect(site.output).not.toContain("Setup code");
});

test("verify exits with 0, 1 or 2 on a ledger from the API, and needs no settings", async ({ site, cast }, info) => {
  const { campaignId, sceneId } = await makeTable(cast);
  const download = (api) => api.get(`/campaigns/${campaignId}/ledger`);
  const save = (name, content) => {
    writeFileSync(info.outputPath(name), JSON.stringify(content));
    return info.outputPath(name);
  };
  const verify = async (...args) => (await runAlone({ PORT: "none" }, ["verify", ...args])).code;

  const { id } = await cast.players[0].api.roll(sceneId, "Climb", "1o3d10+9", { difficulty: 15 });
  const earlier = save("earlier.json", await download(new Api(site)));
  await cast.gm.api.roll(sceneId, "Ambush", "1d20", { hidden: true });
  await cast.gm.api.post(`/rolls/${id}/review`, { verdict: "amend", difficulty: 20, reason: "Wet" });
  const ledger = await download(new Api(site));
  const later = save("later.json", ledger);
  expect(await verify(save("gm.json", await download(cast.gm.api)))).toBe(0);
  expect(await verify(later, "--earlier", earlier)).toBe(0);

  expect(await verify(earlier, "--earlier", later)).toBe(1);
  ledger.entries[1].parts.record.value.results[0].total++;
  expect(await verify(save("altered.json", ledger))).toBe(1);

  expect(await verify(save("other.json", { hello: "world" }))).toBe(2);
  expect(await verify(info.outputPath("absent.json"))).toBe(2);
  expect(await verify(later, "--erlier", earlier)).toBe(2);
  expect(await verify()).toBe(2);
});

test("a bad setting stops the server with one line that names it", async () => {
  for (const [name, value] of [
    ["PORT", "http"],
    ["HOST", "http://localhost"],
    ["BITACORA_URL", "rol.example.org"],
    ["BITACORA_RATE_LIMITS", "maybe"],
    ["BITACORA_DATA", join(import.meta.filename, "data")],
  ]) {
    expectOneLineFailure(await runAlone({ [name]: value }, ["serve"]), new RegExp(name));
  }
});

test("a damaged database gives one line", async () => {
  const damage = (folder) => writeFileSync(join(folder, "bitacora.sqlite"), "This is not a database at all.");
  expectOneLineFailure(await runAlone({}, ["user", "add", "Ana"], damage), /bitacora\.sqlite cannot be used/);
});

test("a database from a newer version gives one line", async () => {
  const site = new Site({ PORT: String(await freePort()) });
  await site.cli("user", "add", "Ana");
  const database = new Database(join(site.dataFolder, "bitacora.sqlite"));
  database.exec(`INSERT INTO "_migrations" ("name") VALUES ('9999_later')`).close();
  expectOneLineFailure(await site.cli("serve").finally(() => site.remove()), /written by a newer Bitácora/);
});

test("a taken port gives one line", async ({ site }) => {
  const { port } = new URL(site.url);
  expectOneLineFailure(await runAlone({ PORT: port }, ["serve"]), new RegExp(`Port ${port} is in use`));
});
