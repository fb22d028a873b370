import { expect, test } from "vitest";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { admin, ana, bruno, gm, guest, reader } from "@/lib/server/testing/cast";
import { pageAs, postAs, roll, rollAs, threadAs, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeScene, makeTable } from "@/lib/server/testing/table";
import { createScene, moveScene, updateScene } from "./commands";

const EVERYBODY = [gm, ana, bruno, reader, admin, guest];

const listed = async (viewer, campaignId) => (await getCampaignOverview(viewer, campaignId)).scenes.map(({ id }) => id);

test("only a GM opens, changes and moves scenes", async () => {
  const { campaignId, sceneId } = await makeTable();
  const scene = { title: "Mine", kind: "story", cast: "everyone" };
  expect(await refusal(createScene(ana, campaignId, scene))).toBe("forbidden gmOnly");
  expect(await refusal(updateScene(ana, sceneId, { closed: true }))).toBe("forbidden gmOnly");
  expect(await refusal(moveScene(ana, sceneId, "up"))).toBe("forbidden gmOnly");
});

test("a scene moves among those of its kind, and stops at the end", async () => {
  const { campaignId, sceneId: first } = await makeTable();
  const rules = await makeScene(campaignId, { kind: "rules" });
  const second = await makeScene(campaignId);
  await moveScene(gm, second, "up");
  await moveScene(gm, second, "up");
  await moveScene(gm, rules, "down");
  expect(await listed(guest, campaignId)).toEqual([second, rules, first]);
});

test("a closed scene takes no posts or rolls until it is opened again", async () => {
  const { sceneId } = await makeTable();
  await updateScene(gm, sceneId, { closed: true });
  expect(await refusal(write(ana, sceneId))).toBe("forbidden sceneClosed");
  expect(await refusal(roll(ana, sceneId))).toBe("forbidden sceneClosed");
  await updateScene(gm, sceneId, { closed: false });
  expect(await refusal(write(ana, sceneId))).toBe("accepted");
});

test("rules are the GMs' to write, and only a story scene reads dashes as speech", async () => {
  const { campaignId, sceneId } = await makeTable({ language: "es" });
  const rules = await makeScene(campaignId, { kind: "rules" });
  const offtopic = await makeScene(campaignId, { kind: "offtopic" });
  expect(await refusal(write(ana, rules))).toBe("forbidden rulesAreTheGms");
  expect((await postAs(guest, await write(gm, rules, "- Hola"))).html).toContain("<li>");
  expect((await postAs(guest, await write(ana, offtopic, "- Hola"))).html).toContain("<li>");
  expect((await postAs(guest, await write(ana, sceneId, "- Hola"))).html).toContain("<strong");
});

test("a scene with a cast, and all in it, is theirs and the GMs' until it is opened", async () => {
  const { campaignId, irene } = await makeTable();
  const aside = await makeScene(campaignId, { cast: [irene] });
  const [rollId, postId] = [await roll(ana, aside), await write(ana, aside)];
  const queries = [
    (viewer) => pageAs(viewer, aside),
    (viewer) => postAs(viewer, postId),
    (viewer) => rollAs(viewer, rollId),
    async (viewer) => (await listed(viewer, campaignId)).includes(aside),
  ];
  for (const query of queries) expect(await whoFinds(EVERYBODY, query)).toEqual([gm, ana]);
  expect(await refusal(write(bruno, aside))).toBe("missing");
  await updateScene(gm, aside, { cast: "everyone" });
  for (const query of queries) expect(await whoFinds(EVERYBODY, query)).toEqual(EVERYBODY);
});

test("a late joiner reads a scene from its start, and only its cast can be written to", async () => {
  const { campaignId, irene, tomas } = await makeTable();
  const aside = await makeScene(campaignId, { cast: [irene] });
  const early = await write(ana, aside);
  expect(await refusal(write(gm, aside, "Psst", { audience: [tomas] }))).toBe("invalid unknownRecipient");
  expect(await refusal(updateScene(gm, aside, { cast: [irene, "nobody"] }))).toBe("invalid unknownRecipient");
  await updateScene(gm, aside, { cast: [irene, tomas] });
  expect(await threadAs(bruno, aside)).toEqual([early]);
});

test("a GM, and nobody else, can see a scene as a player or a reader does", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  await write(gm, sceneId, "Open", { privateNotes: [{ text: "Psst", audience: [irene] }] });
  await write(gm, sceneId, "Secret", { audience: [irene] });
  await roll(gm, sceneId, { hidden: true });
  const items = async (viewer, as?) => (await pageAs(viewer, sceneId, { as })).items;
  expect(await items(gm, ana.id)).toEqual(await items(ana));
  expect(await items(gm, "reader")).toEqual(await items(reader));
  expect(await items(bruno, gm.id)).toEqual(await items(bruno));
  const aside = await makeScene(campaignId, { cast: [irene] });
  await write(ana, aside);
  expect(await pageAs(gm, aside, { as: bruno.id })).toMatchObject({ items: [], borrowed: { seesScene: false } });
});

test("secrets change nothing that those left out can observe", async () => {
  const { campaignId, sceneId, irene } = await makeTable();
  const postId = await write(ana, sceneId);
  const observed = () =>
    Promise.all([bruno, reader, guest].flatMap((one) => [getCampaignOverview(one, campaignId), pageAs(one, sceneId)]));
  const before = await observed();
  await roll(ana, sceneId, { audience: [] });
  await write(ana, sceneId, "Secret", { audience: [] });
  await write(gm, sceneId, "Secret", { audience: [irene] });
  await roll(gm, sceneId, { hidden: true, postId });
  await write(ana, await makeScene(campaignId, { cast: [irene] }));
  expect(await observed()).toEqual(before);
});
