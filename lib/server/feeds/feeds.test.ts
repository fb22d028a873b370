import { describe, expect, test } from "vitest";
import { sendFeed } from "@/app/_web/atom";
import { removeMember } from "@/lib/server/campaigns/members";
import { db, writeSite } from "@/lib/server/db/client";
import { uploadImage } from "@/lib/server/images/upload";
import { revealPost } from "@/lib/server/posts/reveal";
import { deletePost } from "@/lib/server/posts/revise";
import { publicUrl } from "@/lib/server/site/settings";
import { picture } from "@/lib/server/testing/book";
import { ana, bruno, gm, guest, makePerson, outsider } from "@/lib/server/testing/cast";
import { edit, judgePost, roll, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeScene, makeTable, seat } from "@/lib/server/testing/table";
import { getFeeds } from "./addresses";
import { FEED_LENGTH, getCampaignFeed, getSceneFeed } from "./feed";
import { createFeedKey, revokeFeedKey } from "./keys";

const send = async (feed, tag = "") => sendFeed(await feed, new Headers({ "if-none-match": tag }));
const atom = async (feed) => (await send(feed)).text();
const postsOf = async (feed) => (await feed).entries.map(({ passage }) => passage.id);

describe("a feed", () => {
  test("has the latest posts in sight, newest first", async () => {
    const { campaignId, sceneId } = await makeTable();
    const posts = [];
    while (posts.length < FEED_LENGTH) posts.unshift(await write(gm, sceneId));
    const elsewhere = await write(ana, await makeScene(campaignId, { kind: "offtopic" }));
    await write(gm, sceneId, "Hidden", { audience: [] });
    await deletePost(gm, await write(gm, sceneId));
    expect(await postsOf(getSceneFeed(guest, sceneId))).toEqual(posts);
    expect(await postsOf(getCampaignFeed(guest, campaignId))).toEqual([elsewhere, ...posts.slice(0, -1)]);
  });

  test("keeps text as text, and writes addresses in full", async () => {
    const { campaignId, sceneId, irene } = await makeTable({ title: "<i>Salt</i> & ]]>\uffff" });
    const image = await uploadImage(ana, campaignId, await picture());
    const id = await write(ana, sceneId, `<b>\u0001 [up](/campaigns) ![Map](/images/${image})`, { characterId: irene });
    const text = await atom(getCampaignFeed(guest, campaignId));
    expect(text).toContain("<title>&#x3C;i>Salt&#x3C;/i> &#x26; ]]&gt;\ufffd</title>");
    expect(text).toContain(`<id>${publicUrl(`/posts/${id}`)}</id><title>Irene, in The quay</title>`);
    expect(text).toContain(`&#x26;#x3C;b> &#x3C;a href="${publicUrl("/campaigns")}">`);
    expect(text).toContain(`src="${publicUrl(`/images/${image}`)}"`);
  });

  test("does not change by a byte for those who are kept from a secret", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    const rollId = await roll(ana, sceneId, { audience: [], difficulty: 10 });
    const postId = await write(ana, sceneId);
    const both = async () => [await atom(getCampaignFeed(bruno, campaignId)), await atom(getSceneFeed(guest, sceneId))];
    const before = await both();
    await judgePost(postId, "amend", { reason: "Harder", rolls: [{ id: rollId, difficulty: 15 }] });
    await edit(gm, await write(gm, sceneId, "Psst", { audience: [irene] }), "Hush");
    await write(gm, await makeScene(campaignId, { cast: [irene] }));
    expect(await both()).toEqual(before);
  });

  test("dates an edit, but not one made before the post was revealed", async () => {
    const { sceneId } = await makeTable();
    const postId = await write(gm, sceneId, "First", { audience: [] });
    await edit(gm, postId, "Second");
    await revealPost(gm, postId, { audience: "everyone", rolls: true });
    const entry = async () => (await getSceneFeed(guest, sceneId)).entries[0];
    expect((await entry()).updated).toEqual((await entry()).published);
    await edit(gm, postId, "Third");
    expect((await entry()).updated).toEqual(
      (await db().revision.findFirst({ where: { postId, number: 3 } })).createdAt,
    );
  });

  test("is not sent again to a reader that has it", async () => {
    const { sceneId } = await makeTable();
    const tag = (await send(getSceneFeed(guest, sceneId))).headers.get("etag");
    expect((await send(getSceneFeed(guest, sceneId), `W/${tag}`)).status).toBe(304);
    await write(gm, sceneId);
    expect((await send(getSceneFeed(guest, sceneId), tag)).status).toBe(200);
  });
});

describe("a personal address", () => {
  test("reads as its owner, in its own campaign alone, until it is revoked", async () => {
    const { campaignId, sceneId, irene } = await makeTable({ visibility: "private" });
    const other = await makeTable({ visibility: "private" });
    const hers = await write(gm, sceneId, "Psst", { audience: [irene] });
    await write(gm, sceneId, "Hidden", { audience: [] });
    const key = await createFeedKey(ana, campaignId);

    expect(await createFeedKey(ana, campaignId)).toBe(key);
    expect(await getFeeds(ana, campaignId)).toMatchObject({
      open: null,
      personal: { url: publicUrl(`/campaigns/${campaignId}/feed.atom?key=${key}`) },
    });
    expect(await postsOf(getCampaignFeed(guest, campaignId, key))).toEqual([hers]);
    expect(await postsOf(getSceneFeed(guest, sceneId, key))).toEqual([hers]);
    expect(await refusal(getCampaignFeed(guest, other.campaignId, key))).toBe("missing");
    expect(await refusal(getSceneFeed(guest, other.sceneId, key))).toBe("missing");
    expect(await refusal(createFeedKey(outsider, campaignId))).toBe("missing");
    await revokeFeedKey(ana, campaignId);
    expect(await refusal(getCampaignFeed(guest, campaignId, key))).toBe("missing");
    expect(await createFeedKey(ana, campaignId)).not.toBe(key);
  });

  test("stops with its owner's seat, and with their account", async () => {
    const { campaignId } = await makeTable({ visibility: "private" });
    const suspended = await makePerson("Sergio");
    await seat(campaignId, suspended, "reader");
    const keys = [await createFeedKey(ana, campaignId), await createFeedKey(suspended, campaignId)];
    await removeMember(gm, campaignId, ana.id);
    await writeSite((tx) => tx.account.update({ where: { id: suspended.id }, data: { state: "suspended" } }));
    for (const key of keys) expect(await refusal(getCampaignFeed(guest, campaignId, key))).toBe("missing");
  });

  test("links to the images that a feed reader could not fetch", async () => {
    const { campaignId, sceneId } = await makeTable({ visibility: "private" });
    const image = await uploadImage(gm, campaignId, await picture());
    await write(gm, sceneId, `![Map](/images/${image})`);
    const feed = getCampaignFeed(guest, campaignId, await createFeedKey(ana, campaignId));
    expect(await atom(feed)).toContain(`a href="${publicUrl(`/images/${image}`)}">[Map]`);
  });
});
