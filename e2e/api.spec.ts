import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromHtml } from "hast-util-from-html";
import { Api, joinAs, makeTable } from "./support/accounts";
import { expect, test } from "./support/fixtures";

const read = (path) => readFileSync(join(import.meta.dirname, "..", path), "utf8");
const readJson = (path) => JSON.parse(read(path));

const text = expect.any(String);

async function expectError(request, status, code, message = /\w \w/) {
  expect(await request).toMatchObject({ status, body: { error: { code, message: expect.stringMatching(message) } } });
}

const aPost = (more = {}) => ({ key: randomUUID(), text: "The tide turns.", audience: "everyone", ...more });
const aRoll = (more = {}) => ({ nonce: randomUUID(), reason: "Climb", formula: "1d20", ...more });

test.describe("without signing in", () => {
  test("/health answers, and an unknown route is a JSON 404", async ({ site }) => {
    const guest = new Api(site);
    expect((await guest.send("GET", "/health")).status).toBe(200);
    await expectError(guest.send("GET", "/nowhere"), 404, "missing");
    await expectError(guest.send("PUT", "/health"), 404, "missing");
  });

  test("/render reads the narration cases", async ({ site }) => {
    const words = (written) => written.normalize("NFC").match(/[\p{L}\p{N}]+/gu) ?? [];
    const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
    const textOf = (node) =>
      nodes(node)
        .map(({ type, value }) => (type === "text" ? value : ""))
        .join("");
    for (const sample of readJson("lib/narration/cases/narration.json")) {
      const { html } = await new Api(site).post("/render", { text: sample.text, dialogue: sample.dialogue });
      const tree = fromHtml(html, { fragment: true });
      const named = (name) => nodes(tree).filter(({ tagName }) => tagName === name);
      expect(named("strong").map(textOf).map(words), sample.text).toEqual(sample.speech.map(words));
      expect(named("em").map(textOf).map(words), sample.text).toEqual(sample.thought.map(words));
      expect(
        named("span").map(({ properties }) => properties.dataTag),
        sample.text,
      ).toEqual(sample.tags);
      expect(words(textOf(tree)), sample.text).toEqual(words(sample.shows ?? sample.text));
    }
  });

  test("/dice/explain gives the results and odds of the dice cases", async ({ site }) => {
    const explain = (body) => new Api(site).send("POST", "/dice/explain", body);
    for (const { result, refused, ...request } of readJson("lib/rules/cases/dice.json")) {
      const expected = refused ? { status: 400 } : { status: 200, body: { reading: text, result } };
      expect(await explain(request), request.formula).toMatchObject(expected);
    }
    for (const { odds, ...request } of readJson("lib/rules/cases/odds.json")) {
      const { body } = await explain(request);
      expect(Object.keys(body.odds).sort()).toEqual(["critical", "fumble", "success"]);
      for (const name of Object.keys(odds)) expect(body.odds[name], request.formula).toBeCloseTo(odds[name], 9);
    }
  });

  test("/dice/explain draws nothing, and takes exactly the faces that a formula needs", async ({ site }) => {
    const guest = new Api(site);
    const explain = (formula, more = {}) => guest.post("/dice/explain", { formula, ...more });
    expect(await explain("2d6")).toEqual({ reading: text });
    expect((await explain("1o3d10", { faces: [1, 1, 1] })).result).toEqual({ total: 1, outcome: null, levels: 0 });
    expect((await explain("2x1d6", { faces: [2, 5], difficulty: 4 })).repeats).toEqual([
      { total: 2, outcome: "failure", levels: 0 },
      { total: 5, outcome: "success", levels: 0 },
    ]);
    expect(await explain("100d1000!kh50*100d1000!", { difficulty: 900_000 })).toEqual({ reading: text });
    for (const [faces, code] of [
      [[1], "formulaTooFewFaces"],
      [[1, 2, 3], "formulaTooManyFaces"],
      [[1, 7], "formulaImpossibleFace"],
    ]) {
      await expectError(guest.send("POST", "/dice/explain", { formula: "2d6", faces }), 400, code);
    }
  });

  test("/openapi.json describes the routes of the manual, and each that it closes to guests is closed", async ({
    site,
  }) => {
    const guest = new Api(site);
    const { openapi, servers, paths } = await guest.get("/openapi.json");
    expect([openapi, servers]).toEqual(["3.1.0", [{ url: `${site.url}/api/v1` }]]);
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, ...operation })),
    );
    const manual = readdirSync(join(import.meta.dirname, "../docs")).filter((name) => name.endsWith(".md"));
    const documented = manual
      .map((name) => read(`docs/${name}`))
      .join("\n")
      .matchAll(/^\| `([A-Z]+ \/[^`?]+)/gm);
    expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(
      [...documented].map(([, route]) => route).sort(),
    );
    const { required } = paths["/scenes/{id}/posts"].post.requestBody.content["application/json"].schema;
    expect(required.sort()).toEqual(["audience", "key", "text"]);

    for (const { method, path, security } of routes) {
      const { status } = await guest.send(method, path.replace(/\{\w+\}/g, "unknown"));
      expect.soft(status === 401, `${method} ${path}`).toBe(security.every((scheme) => "token" in scheme));
      expect(status, `${method} ${path}`).toBeLessThan(500);
    }
  });
});

test.describe("at a table", () => {
  test("a campaign is set up, and each url is a page", async ({ site, cast: { gm, players } }) => {
    const campaign = await gm.api.post("/campaigns", { title: "Sal", system: "fudge", visibility: "unlisted" });
    const path = `/campaigns/${campaign.id}`;
    const invite = await gm.api.post(`${path}/invites`, { role: "player" });
    expect(await players[0].api.post(`/invites/${invite.code}/accept`)).toEqual({ campaignId: campaign.id });
    const character = await players[0].api.post(`${path}/characters`, { name: "Irene" });
    const scene = await gm.api.post(`${path}/scenes`, { title: "El muelle" });
    const post = await players[0].api.write(scene.id, "Hola", { characterId: character.id });
    expect(await gm.api.get(path)).toMatchObject({
      role: "gm",
      system: "fudge",
      scenes: [{ id: scene.id, kind: "story", posts: 1 }],
      characters: [{ id: character.id, player: players[0].name }],
    });
    for (const { url } of [campaign, invite, scene, post]) {
      expect(new URL(url).origin).toBe(site.url);
      expect((await fetch(url)).status, url).toBe(200);
    }
  });

  test("a roll is narrated, amended, rewritten, returned, approved and deleted", async ({ site, cast }) => {
    const { sceneId, scenePath, ireneId } = await makeTable(cast, { system: "freeform" });
    const [gm, player] = [cast.gm.api, cast.players[0].api];
    const roll = await player.roll(sceneId, "Climb", "2d4+10", { characterId: ireneId, difficulty: 12 });
    const { id, faces } = roll;
    const total = faces[0] + faces[1] + 10;
    expect(roll).toMatchObject({ reason: "Climb", total, difficulty: 12, outcome: "success", levels: 0, void: false });

    const post = await player.write(sceneId, "**Up!**", { characterId: ireneId });
    expect(post).toMatchObject({ id: text, revision: 1, status: "pending", rolls: [roll] });
    expect(post.html).toMatch(/<strong.*Up!/);
    const path = `/posts/${post.id}`;
    const review = (revision, verdict, more = {}) => gm.send("POST", `${path}/review`, { revision, verdict, ...more });

    await expectError(review(1, "amend", { text: "Down." }), 400, "reasonRequired");
    await expectError(review(1, "return"), 400, "reasonRequired");
    const amended = await review(1, "amend", {
      reason: "Wet",
      text: "Down.",
      rolls: [{ id, difficulty: 30, modifier: 1 }],
    });
    const rolls = [{ id, faces, total: total + 1, difficulty: 30, outcome: "failure", levels: 0 }];
    expect(amended.body).toMatchObject({ revision: 2, status: "amended", html: "<p>Down.</p>", rolls });

    await expectError(player.send("PATCH", path, { revision: 1, text: "Up." }), 409, "staleRevision");
    expect(await player.call("PATCH", path, { revision: 2, text: "Up." })).toMatchObject({
      revision: 3,
      status: "pending",
    });
    await expectError(review(2, "approve"), 409, "staleRevision");
    expect((await review(3, "return", { reason: "No" })).body).toMatchObject({ revision: 3, status: "returned" });
    expect((await review(3, "approve")).body).toMatchObject({ revision: 3, status: "approved" });
    expect((await player.get(`${path}/revisions`)).revisions[1]).toMatchObject({ kind: "amended", reason: "Wet" });

    await player.call("DELETE", path);
    expect(await new Api(site).get(`${scenePath}/posts`)).toMatchObject({
      posts: [{ id: post.id, status: "deleted", html: "", rolls }],
      next: null,
    });
  });

  test("a roll is judged on its own", async ({ cast }) => {
    const { sceneId } = await makeTable(cast, { system: "d20" });
    const { id, total, ...roll } = await cast.players[0].api.roll(sceneId, "Climb", "1d20");
    expect(roll).toMatchObject({ difficulty: null, outcome: null, levels: 0 });
    const review = (body) => cast.gm.api.post(`/rolls/${id}/review`, { verdict: "amend", reason: "Rope", ...body });
    expect(await review({ verdict: "approve" })).toMatchObject({ status: "approved", total });
    await review({ modifier: 9 });
    expect(await review({ modifier: 2, difficulty: 3 })).toMatchObject({ total: total + 2, outcome: "success" });
    expect(await review({ void: true })).toMatchObject({ void: true, outcome: null, levels: 0, faces: roll.faces });
  });

  test("the same request again returns the original, and another is a conflict", async ({ cast }) => {
    const { scenePath } = await makeTable(cast);
    const { api } = cast.players[0];
    for (const [path, request, change, code] of [
      [`${scenePath}/rolls`, aRoll(), { formula: "1d20+1" }, "nonceReused"],
      [`${scenePath}/posts`, aPost(), { text: "Another" }, "keyReused"],
    ]) {
      const answers = await Promise.all([1, 2, 3].map(() => api.post(path, request)));
      expect(answers).toEqual([answers[0], answers[0], answers[0]]);
      await expectError(api.send("POST", path, { ...request, ...change }), 409, code);
    }
  });

  test("posts come oldest first, a page at a time, as the caller may see them", async ({ site, cast }) => {
    const { sceneId, scenePath, ireneId } = await makeTable(cast);
    const ids = [];
    for (let index = 0; index < 24; index++) {
      const audience = [[], [ireneId]][index] ?? "everyone";
      ids.push((await cast.gm.api.write(sceneId, `Post ${index}`, { audience })).id);
    }
    for (const [unseen, api] of [cast.gm.api, cast.players[0].api, new Api(site)].entries()) {
      const first = await api.get(`${scenePath}/posts?after=`);
      const second = await api.get(`${scenePath}/posts?after=${first.next}`);
      expect([...first.posts, ...second.posts].map(({ id }) => id)).toEqual(ids.slice(unseen));
      expect(second.next).toBeNull();
    }
  });

  test("a call is answered, with a difficulty that is null until it is revealed", async ({ cast }) => {
    const { scenePath, ireneId, tomasId } = await makeTable(cast, { system: "freeform" });
    const [gm, player] = [cast.gm.api, cast.players[0].api];
    const sides = [ireneId, tomasId].map((characterId) => ({ characterId, formula: "1d4" }));
    const request = { key: "k", reason: "Notice", sides, difficulty: 9, secretDifficulty: true };
    const { id: callId } = await gm.post(`${scenePath}/calls`, request);
    const roll = await player.post(`${scenePath}/rolls`, aRoll({ callId }));
    expect(roll).toMatchObject({ reason: "Notice", difficulty: null, outcome: "failure", levels: 0, status: "stands" });
    await expectError(player.send("POST", `${scenePath}/rolls`, aRoll({ callId })), 409, "alreadyAnswered");
    await gm.post(`/calls/${callId}/close`);
    await gm.post(`/calls/${callId}/reveal-difficulty`);
    expect(await player.get(`/calls/${callId}`)).toMatchObject({
      closed: true,
      difficulty: 9,
      sides: [{ roll: { id: roll.id, difficulty: 9 } }, { roll: null }],
    });
  });

  test("hidden and missing are the same 404, until a GM reveals", async ({ cast }) => {
    const { sceneId, ireneId } = await makeTable(cast);
    const [gm, player] = [cast.gm.api, cast.players[0].api];
    const post = await gm.write(sceneId, "Psst", { audience: [] });
    const roll = await gm.roll(sceneId, "Ambush", "1d20", { hidden: true, difficulty: 9, secretDifficulty: true });
    const closed = await gm.post("/campaigns", { title: "Closed", system: "d20", visibility: "private" });
    const missing = await player.send("GET", "/posts/unknown");
    expect(missing.status).toBe(404);
    for (const [method, path, body] of [
      ["GET", `/posts/${post.id}`],
      ["DELETE", `/posts/${post.id}`],
      ["POST", `/rolls/${roll.id}/review`, { verdict: "approve" }],
      ["GET", `/campaigns/${closed.id}/ledger`],
      ["POST", `/campaigns/${closed.id}/invites`, { role: "gm" }],
      ["POST", "/invites/unknown/accept"],
    ]) {
      expect(await player.send(method, path, body), `${method} ${path}`).toEqual(missing);
    }

    await gm.post(`/posts/${post.id}/reveal`, { audience: [ireneId] });
    await gm.post(`/posts/${post.id}/notes`, { text: "For you", audience: [ireneId] });
    await gm.post(`/rolls/${roll.id}/reveal`, { audience: "everyone" });
    await gm.post(`/rolls/${roll.id}/reveal-difficulty`);
    expect((await player.get(`/posts/${post.id}`)).privateNotes).toMatchObject([{ html: "<p>For you</p>" }]);
    expect(await player.get(`/rolls/${roll.id}`)).toMatchObject({ faces: roll.faces, difficulty: 9 });
  });

  test("what is seen but not allowed is a 403", async ({ cast }) => {
    const { campaignId, sceneId, scenePath } = await makeTable(cast);
    const [gm, player, other] = [cast.gm.api, ...cast.players.map(({ api }) => api)];
    const { id } = await other.write(sceneId, "Mine");
    await expectError(player.send("DELETE", `/posts/${id}`), 403, "notYourPost");
    await expectError(player.send("POST", `/posts/${id}/review`, { revision: 1, verdict: "approve" }), 403, "gmOnly");
    await expectError(player.send("POST", `${scenePath}/rolls`, aRoll({ hidden: true })), 403, "gmOnly");

    const { members } = await gm.get(`/campaigns/${campaignId}/members`);
    const { accountId } = members.find(({ name }) => name === cast.players[1].name);
    await gm.post(`/campaigns/${campaignId}/members/remove`, { accountId });
    await joinAs("reader", cast.gm, campaignId, cast.players[1]);
    await expectError(other.send("POST", `${scenePath}/posts`, aPost()), 403, "notAPlayer");
    await gm.call("PATCH", scenePath, { closed: true });
    await expectError(player.send("POST", `${scenePath}/posts`, aPost()), 403, "sceneClosed");
  });
});

test.describe("bad requests", () => {
  test("a bad token is a 401 even where a guest would do, in the caller's language", async ({ site }) => {
    const headers = { authorization: "Bearer wrong", "accept-language": "es-ES" };
    const response = await fetch(`${site.url}/api/v1/health`, { headers });
    expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
    const errors = readJson("messages/es/errors/general.json");
    expect(await response.json()).toEqual({ error: { code: "badToken", message: errors.badToken } });
  });

  test("a body that is not a JSON object is a 400, and an oversized one a 413", async ({ site }) => {
    const send = async (body) => {
      const response = await fetch(`${site.url}/api/v1/render`, { method: "POST", body });
      return { status: response.status, body: await response.json() };
    };
    await expectError(send("{"), 400, "notJson");
    await expectError(send(Buffer.from('{"text":"año"}', "latin1")), 400, "notJson");
    await expectError(send("null"), 400, "invalidValue");
    await expectError(send(""), 400, "required", /^text: /);
    await expectError(send(JSON.stringify({ text: "x".repeat(5_000_000) })), 413, "bodyTooLarge", /4 MB/);
    expect((await send('{"text":"Still here"}')).status).toBe(200);
  });

  test("a refusal that leaves a long body unread does not spoil the next request", async ({ site }) => {
    for (const api of [new Api(site), new Api(site, "wrong"), new Api(site)]) {
      expect((await api.send("POST", "/campaigns", { title: "x".repeat(2_000_000) })).status).toBe(401);
      expect((await new Api(site).send("GET", "/health")).status).toBe(200);
    }
  });

  test("a wrong field is named, and odd characters are never a server error", async ({ cast }) => {
    const { sceneId, scenePath } = await makeTable(cast);
    const { api } = cast.gm;
    const campaign = { title: "Sal", system: "ryf", visibility: "public" };
    for (const [path, body, field, code] of [
      ["/campaigns", { ...campaign, system: "gurps" }, "system", "notAnOption"],
      ["/campaigns", { ...campaign, title: " " }, "title", "required"],
      [`${scenePath}/posts`, aPost({ audience: undefined }), "audience", "audienceRequired"],
      [`${scenePath}/posts`, aPost({ audience: ["nobody"] }), "audience", "unknownRecipient"],
      [`${scenePath}/posts`, aPost({ characterId: "\ud800\0" }), "characterId", "unknownCharacter"],
      [`${scenePath}/rolls`, aRoll({ nonce: "n".repeat(15) }), "nonce", "tooShort"],
      [`${scenePath}/rolls`, aRoll({ nonce: "n".repeat(65) }), "nonce", "tooLong"],
      [`${scenePath}/rolls`, aRoll({ difficulty: "15" }), "difficulty", "wrongType"],
      [`${scenePath}/rolls`, aRoll({ Hidden: true }), "Hidden", "misspeltField"],
    ]) {
      expect(await api.send("POST", path, body)).toMatchObject({ status: 400, body: { error: { field, code } } });
    }
    const odd = "a\0\ud800🎲".repeat(4);
    await api.roll(sceneId, odd, `1d6[${odd}] # ${odd}`, { nonce: odd });
    expect((await api.write(sceneId, odd, { key: odd, alias: odd })).rolls).toHaveLength(1);
    await expectError(api.send("GET", "/posts/%00%27"), 404, "missing");
  });

  test("each limit admits its value, and past it is named, with nothing stored", async ({ cast }) => {
    const { campaignId, sceneId, scenePath } = await makeTable(cast, { system: "freeform" });
    const { api } = cast.gm;
    const sum = (dice) => [...Array(Math.floor(dice / 100)).fill("100d2"), ...(dice % 100 ? ["1d2"] : [])].join("+");
    const texts = [
      [50_000, "textTooLong", (length) => "🎲".repeat(length)],
      [20, "textTooDeep", (depth) => `${"> ".repeat(depth)}Deep`],
    ];
    const formulas = [
      [200, "formulaTooLong", (length) => "1d6 # ".padEnd(length, "x")],
      [10, "formulaTooDeep", (depth) => `${"(".repeat(depth)}1d6${")".repeat(depth)}`],
      [100, "formulaTooManyDice", (dice) => `${dice}d6`],
      [1000, "formulaSides", (sides) => `1d${sides}`],
      [20, "formulaRepeats", (repeats) => `${repeats}x1d6`],
      [1000, "formulaTooManyDraws", sum],
    ];
    for (const [path, limits, body] of [
      [`${scenePath}/posts`, texts, (written) => aPost({ text: written })],
      [`${scenePath}/rolls`, formulas, (formula) => aRoll({ formula })],
    ]) {
      for (const [limit, code, make] of limits) {
        await api.post(path, body(make(limit)));
        const named = new RegExp(`\\b${limit.toLocaleString("en").replace(",", ",?")}\\b`);
        await expectError(api.send("POST", path, body(make(limit + 1))), 400, code, named);
      }
    }
    expect((await api.get(`${scenePath}/posts`)).posts).toHaveLength(texts.length);
    expect((await api.get(`/campaigns/${campaignId}/ledger`)).entries).toHaveLength(1 + formulas.length);

    const exploded = await api.roll(sceneId, "Flood", "10x100d2!");
    expect([exploded.stopped, exploded.faces.length]).toEqual([true, 1000]);
  });
});
