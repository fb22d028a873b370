import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { HEARTBEAT_MS } from "@/lib/live";
import { endSignIn, viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { writeCampaign, writeSite } from "@/lib/server/db/client";
import { parseInput } from "@/lib/server/input";
import { privateNoteInput } from "@/lib/server/posts/inputs";
import { addPrivateNote } from "@/lib/server/posts/private-notes";
import { deletePost } from "@/lib/server/posts/revise";
import { POSTS_PER_PAGE } from "@/lib/server/scenes/thread";
import { sendSignal, signalInput } from "@/lib/server/signals/signals";
import { newId } from "@/lib/server/site/random";
import { ana, bruno, gm, guest, makePerson, outsider, reader } from "@/lib/server/testing/cast";
import { call, edit, judgePost, pageAs, roll, threadAs, write } from "@/lib/server/testing/play";
import { makeScene, makeTable, seat } from "@/lib/server/testing/table";
import { endStreams } from "./open-streams";
import { CROWD } from "./room";
import * as snapshots from "./snapshot";
import { stampOf } from "./stamp";
import { streamScene } from "./stream";

const opened = [];
afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  for (const stream of opened.splice(0)) await stream.cancel();
});

/** `next` gives an event's data with its name, or null at the end. `first` has been read already. */
async function watch(who, sceneId, once = false) {
  const response = await streamScene(typeof who === "function" ? who : async () => who, sceneId, { once });
  const stream = response.body.getReader();
  opened.push(stream);
  async function next() {
    const { value } = await stream.read();
    if (!value) return null;
    const [, name, data] = new TextDecoder().decode(value).match(/^event: (.*)\ndata: (.*)\n\n$/) ?? [];
    return name ? { name, ...JSON.parse(data) } : next();
  }
  return { next, first: await next() };
}

const isCurrent = async (event, viewer, sceneId, request = {}) =>
  event.stamp.endsWith(stampOf(await pageAs(viewer, sceneId, request)));

test("posts, edits, rolls, verdicts, calls and deletions each bring an event that fits the new page", async () => {
  const { sceneId, irene } = await makeTable();
  const stream = await watch(bruno, sceneId);
  expect(stream.first).toMatchObject({ name: "scene", posts: [], writable: true, spreadMs: 0 });
  let postId;
  const arrivals = [];
  for (const act of [
    () => roll(ana, sceneId, { difficulty: 5 }),
    async () => (postId = await write(ana, sceneId, "Ahoy", { characterId: irene })),
    () => edit(ana, postId, "Avast"),
    () => judgePost(postId, "approve"),
    () => call(sceneId, [irene]),
    () => deletePost(ana, postId),
  ]) {
    const before = stampOf(await pageAs(bruno, sceneId));
    await act();
    const event = await stream.next();
    expect(event.stamp.endsWith(before)).toBe(false);
    expect(await isCurrent(event, bruno, sceneId)).toBe(true);
    arrivals.push(...event.posts);
  }
  expect(arrivals).toEqual([{ id: postId, speaker: "Irene", html: "<p>Ahoy</p>" }]);
});

test("a secret causes no event and leaves no trace in the next", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const postId = await write(ana, sceneId);
  const others = await Promise.all([bruno, reader, outsider, guest].map((viewer) => watch(viewer, sceneId)));
  const insider = await watch(gm, sceneId);
  for (const plant of [
    () => write(ana, sceneId, "Psst", { audience: [] }),
    () => roll(gm, sceneId, { hidden: true, postId }),
    () => roll(ana, sceneId, { audience: [] }),
    () => sendSignal(ana, sceneId, parseInput(signalInput, { kind: "pause" })),
    () => call(sceneId, [irene], { private: true }),
    () => addPrivateNote(gm, postId, parseInput(privateNoteInput, { text: "Psst", audience: [irene] })),
  ]) {
    await plant();
    await insider.next();
  }
  await write(gm, await makeScene(campaignId, { cast: [irene] }));
  expect((await watch(bruno, sceneId)).first).toEqual(others[0].first);

  const id = await write(gm, sceneId, "Land!");
  for (const { next } of others) expect((await next()).posts).toEqual([{ id, speaker: null, html: "<p>Land!</p>" }]);
});

test("the stream ends for whoever is removed, left out of the cast or signed out", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ visibility: "private" });
  const id = newId();
  await writeSite((tx) => tx.signIn.create({ data: { id, accountId: ana.id, expiresAt: new Date(2100, 0) } }));
  const streams = await Promise.all([reader, bruno, () => viewerOfSignIn(id)].map((who) => watch(who, sceneId)));
  const losses = [
    () => writeCampaign(campaignId, (tx) => tx.membership.deleteMany({ where: { campaignId, accountId: reader.id } })),
    () => writeCampaign(campaignId, (tx) => tx.scene.update({ where: { id: sceneId }, data: { cast: irene } })),
    async () => (await streams[2].next(), endSignIn(id)),
  ];
  for (const [index, lose] of losses.entries()) {
    await lose();
    expect([await streams[index].next(), await streams[index].next()]).toEqual([{ name: "denied" }, null]);
  }
  for (const viewer of [reader, bruno, guest])
    await expect(watch(viewer, sceneId)).rejects.toMatchObject({ kind: "missing" });
});

test("a post written straight after a sign-out is not sent", async () => {
  const { sceneId } = await makeTable();
  let viewer = ana;
  const stream = await watch(async () => viewer, sceneId);
  await setTimeout(200);
  viewer = null;
  await write(gm, sceneId);
  expect(await stream.next()).toEqual({ name: "denied" });
});

test("those with one sight share one reading, and a crowd is told to take turns", async () => {
  const { campaignId, sceneId } = await makeTable();
  const another = await makePerson("Raquel");
  await seat(campaignId, another, "reader");
  const viewers = [reader, another, outsider, ...Array(CROWD).fill(guest)];
  const streams = await Promise.all(viewers.map((viewer) => watch(viewer, sceneId)));
  const readings = vi.spyOn(snapshots, "takeSnapshot");
  await write(gm, sceneId);
  const events = await Promise.all(streams.map(({ next }) => next()));
  expect(readings).toHaveBeenCalledTimes(2);
  expect(events.map(({ spreadMs }) => spreadMs > 0)).toEqual(viewers.map((_, index) => index > 1));
  for (const [index, viewer] of viewers.entries()) expect(await isCurrent(events[index], viewer, sceneId)).toBe(true);
});

test("a reader who once played is told of what happens to their own secrets", async () => {
  const { campaignId, sceneId } = await makeTable();
  const postId = await write(ana, sceneId, "Psst", { audience: [] });
  await writeCampaign(campaignId, (tx) =>
    tx.membership.updateMany({ where: { campaignId, accountId: ana.id }, data: { role: "reader" } }),
  );
  const stream = await watch(ana, sceneId);
  await deletePost(gm, postId);
  expect(await isCurrent(await stream.next(), ana, sceneId)).toBe(true);
});

test("an open page grows from its first post, up to three pages, and all of it is watched", async () => {
  const { sceneId } = await makeTable();
  const secret = await write(gm, sceneId, "Psst", { audience: [] });
  const ids = [];
  while (ids.length < 3 * POSTS_PER_PAGE + 2) ids.push(await write(gm, sceneId));
  const from = (id) => threadAs(ana, sceneId, { from: id, at: ids[0] });
  expect(await from(ids[10])).toEqual(ids.slice(10));
  expect(await from(ids[0])).toEqual(ids.slice(2));
  for (const id of [ids.at(-1), secret, newId()]) expect(await from(id)).toEqual(ids.slice(-POSTS_PER_PAGE));

  const stream = await watch(ana, sceneId);
  await edit(gm, ids[10], "Changed");
  const event = await stream.next();
  expect(event).toMatchObject({ paged: true, posts: [] });
  expect(await isCurrent(event, ana, sceneId, { from: ids[10] })).toBe(true);
  expect(await isCurrent(stream.first, ana, sceneId, { from: ids[10] })).toBe(false);
});

test("a quiet stream has a heartbeat, and `once` ends it after the first event", async () => {
  const { sceneId } = await makeTable();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const stream = await watch(guest, sceneId);
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(await stream.next()).toEqual({ name: "heartbeat" });
  expect(await (await watch(guest, sceneId, true)).next()).toBeNull();
  await opened[0].cancel();
  expect(vi.getTimerCount()).toBe(0);
});

test("a shutdown ends the open streams, and any that open later", async () => {
  const { sceneId } = await makeTable();
  const stream = await watch(guest, sceneId);
  endStreams();
  expect(await stream.next()).toBeNull();
  expect((await watch(guest, sceneId)).first).toBeNull();
});
