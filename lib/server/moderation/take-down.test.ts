import { expect, test } from "vitest";
import { paths } from "@/lib/paths";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { updateCharacter } from "@/lib/server/characters/commands";
import { getCharacter } from "@/lib/server/characters/queries";
import { readImage } from "@/lib/server/images/read";
import { getInbox } from "@/lib/server/notifications/inbox";
import { getHistory } from "@/lib/server/posts/history";
import { getPost } from "@/lib/server/posts/queries";
import { deletePost } from "@/lib/server/posts/revise";
import { admin, ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { PICTURE, upload } from "@/lib/server/testing/moderation";
import { edit, postAs, roll, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { expectSoundLedger, makeTable } from "@/lib/server/testing/table";
import { readLog } from "./log";
import { restore, takeDown } from "./take-down";
import { listOwnTakedowns } from "./takedowns";

const EVERYBODY = [admin, gm, ana, bruno, guest];

const { campaignId, sceneId, irene, tomas } = await makeTable();
const down = (kind, subject, by = admin) => takeDown(by, { kind, subject, reason: "Against the rules" });
const back = (id) => restore(admin, id, { reason: "On appeal" });
const whoIsTold = (id) =>
  whoFinds([gm, ana, bruno], async (viewer) => (await listOwnTakedowns(viewer)).some((one) => one.id === id));

test("a post that is taken down is its author's alone, keeps its rolls, and comes back whole", async () => {
  const image = await upload(ana, campaignId);
  await roll(ana, sceneId);
  const postId = await write(ana, sceneId, "Vile one", { privateNotes: [{ text: "Vile note", audience: [tomas] }] });
  await edit(ana, postId, `Vile two ${image.markup}`, { notes: "Vile aside" });
  const before = await postAs(bruno, postId);
  const id = await down("post", postId);

  const reads = async (viewer) =>
    JSON.stringify([await getPost(viewer, postId), await getHistory(viewer, postId)]).includes("Vile");
  expect(await whoFinds(EVERYBODY, reads)).toEqual([ana]);
  expect(await whoFinds(EVERYBODY, (viewer) => readImage(viewer, image.id))).toEqual([ana]);
  expect(await postAs(guest, postId)).toMatchObject({ takenDown: true, status: "deleted", rolls: [{}] });
  expect(await refusal(edit(ana, postId, "Again"))).toBe("conflict postDeleted");
  expect(await refusal(down("post", postId))).toBe("conflict alreadyTakenDown");
  expect(await whoIsTold(id)).toEqual([ana]);
  expect((await getInbox(ana)).notifications[0].kind).toBe("takenDown");
  await expectSoundLedger(campaignId);

  await back(id);
  expect(await postAs(bruno, postId)).toEqual(before);
  expect(await refusal(back(id))).toBe("missing");
  expect((await readLog(admin, {})).entries.slice(0, 2)).toMatchObject([
    { act: "restore.post", reason: "On appeal", adminName: "Admin", subjectName: "Ana" },
    { act: "takeDown.post", reason: "Against the rules", subjectId: postId },
  ]);
});

test("restoring does not undo its author's deletion", async () => {
  const postId = await write(ana, sceneId, "Regretted");
  await deletePost(ana, postId);
  await back(await down("post", postId));
  expect(await postAs(guest, postId)).toMatchObject({ status: "deleted", takenDown: false, html: "" });
});

test("a subject is named by any of its addresses, and must be in the administrator's sight", async () => {
  const postId = await write(ana, sceneId);
  const addresses = [paths.post(postId), paths.post(postId, "history"), paths.inScene(sceneId, postId)];
  for (const address of addresses) await back(await down("post", `https://example.com${address}`));
  const secret = await write(ana, sceneId, "Psst", { audience: [] });
  for (const subject of [secret, "nothing", irene]) {
    expect(await refusal(down("post", subject))).toBe("missing noSuchSubject");
  }
  expect(await refusal(down("post", postId, gm))).toBe("forbidden adminOnly");
});

test("a portrait and a description go separately, and never come back over a newer one", async () => {
  expect(await refusal(down("portrait", irene))).toBe("conflict nothingToTakeDown");
  await updateCharacter(ana, irene, { name: "Irene", description: "Vile" }, PICTURE);
  const { portraitId } = await getCharacter(guest, irene);
  const portrait = await down("portrait", paths.character(irene));
  expect(await getCharacter(guest, irene)).toMatchObject({ portraitId: null, description: "Vile" });
  expect(await whoFinds(EVERYBODY, (viewer) => readImage(viewer, portraitId))).toEqual([ana]);

  const description = await down("description", irene);
  expect((await getCharacter(gm, irene)).description).toBe("");
  expect(await listOwnTakedowns(ana)).toContainEqual(expect.objectContaining({ id: description, text: "Vile" }));
  await updateCharacter(ana, irene, { name: "Irene", description: "Kind" });
  expect(await refusal(back(description))).toBe("conflict replacedSince");
  await back(portrait);
  expect(await getCharacter(guest, irene)).toMatchObject({ portraitId, description: "Kind" });
});

test("a campaign that is taken down is its members' to read, until it is restored", async () => {
  const table = await makeTable();
  const readers = () => whoFinds(EVERYBODY, (viewer) => getCampaign(viewer, table.campaignId));
  const id = await down("campaign", paths.campaign(table.campaignId));
  expect(await readers()).toEqual([gm, ana, bruno]);
  expect(await refusal(write(gm, table.sceneId))).toMatch(/^(forbidden|conflict)/);
  expect(await whoIsTold(id)).toEqual([gm, ana, bruno]);
  expect((await getInbox(bruno)).notifications[0].kind).toBe("campaignTakenDown");
  await back(id);
  expect(await readers()).toEqual(EVERYBODY);
  expect(await refusal(write(gm, table.sceneId))).toBe("accepted");
});
