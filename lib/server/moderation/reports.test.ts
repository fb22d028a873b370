import { expect, test } from "vitest";
import { readImage } from "@/lib/server/images/read";
import { getPost } from "@/lib/server/posts/queries";
import { revealPost } from "@/lib/server/posts/reveal";
import { deletePost } from "@/lib/server/posts/revise";
import { sealRevision } from "@/lib/server/posts/seal";
import { admin, ana, bruno, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { reportsFor, upload } from "@/lib/server/testing/moderation";
import { edit, judgePost, postAs, roll, whoFinds, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable } from "@/lib/server/testing/table";
import { readLog } from "./log";
import { MAX_OPEN_REPORTS, reportPost } from "./report";
import { countOpenReports, listReports } from "./reports";
import { restore, settleReport } from "./take-down";
import { listTakedowns } from "./takedowns";

const { campaignId, sceneId, irene, tomas } = await makeTable({ visibility: "private", title: "Hidden title" });

test("a report shows one text of a private post with its images, and nothing around it", async () => {
  const [old, shown, noted, later] = await Promise.all([1, 2, 3, 4].map(() => upload(ana, campaignId)));
  await roll(ana, sceneId, { reason: "Pickpocket" });
  const postId = await write(ana, sceneId, `First draft ${old.markup}`, {
    characterId: irene,
    audience: [tomas],
    privateNotes: [{ text: `Whisper ${noted.markup}`, audience: [tomas] }],
  });
  await edit(ana, postId, `Insult ${shown.markup}`, { notes: "And another" });
  await reportPost(bruno, postId, { reason: "Rude" });
  await edit(ana, postId, `Afterthought ${later.markup}`);
  await sealRevision(gm, postId, 2);
  await deletePost(ana, postId);

  const [report] = await reportsFor("Rude");
  expect(report).toMatchObject({ reporterName: "Bruno", authorName: "Ana", postId: null });
  expect([report.html, report.notesHtml]).toEqual([
    expect.stringContaining("Insult"),
    expect.stringContaining("And another"),
  ]);
  const hidden = ["First draft", "Afterthought", "Whisper", "Pickpocket", "Hidden title", "Irene", postId, campaignId];
  expect(hidden.filter((word) => JSON.stringify(report).includes(word))).toEqual([]);
  const seen = ({ id }) => whoFinds([admin, outsider], (viewer) => readImage(viewer, id));
  expect(await Promise.all([old, shown, noted, later].map(seen))).toEqual([[], [admin], [], []]);
  expect(await refusal(getPost(admin, postId))).toBe("missing");

  await settleReport(admin, report.id, { takeDown: "nothing", reason: "Banter" });
  expect([await reportsFor("Rude"), await reportsFor("Rude", "upheld"), await seen(shown)]).toEqual([[], [], []]);
  expect(await refusal(settleReport(admin, report.id, { takeDown: "post", reason: "?" }))).toBe(
    "conflict reportSettled",
  );
});

test("a revision is named as its reporter numbers it, and must be one that they can read", async () => {
  const postId = await write(ana, sceneId, "Before the reveal", { audience: [] });
  await edit(ana, postId, "Revealed");
  await revealPost(gm, postId, { audience: "everyone", rolls: true });
  await edit(ana, postId, "Sealed");
  await edit(ana, postId, "Standing");
  await sealRevision(gm, postId, 3);
  const report = (revision) => refusal(reportPost(bruno, postId, { reason: "Numbered", revision }));
  expect([await report(1), await report(2), await report(4)]).toEqual([
    "accepted",
    "invalid unknownRevision",
    "invalid unknownRevision",
  ]);
  expect((await reportsFor("Numbered")).map(({ html }) => html)).toEqual([expect.stringContaining("Revealed")]);
});

test("after an amendment of its rolls alone, the post's text is still what is reported", async () => {
  const rollId = await roll(bruno, sceneId, { difficulty: 10 });
  const postId = await write(bruno, sceneId, "I climb");
  await judgePost(postId, "amend", { reason: "Wet", rolls: [{ id: rollId, modifier: -1 }] });
  await reportPost(ana, postId, { reason: "Amended" });
  expect((await reportsFor("Amended"))[0].html).toContain("I climb");
});

test("only a reader of a standing post reports it, and only administrators read reports", async () => {
  const postId = await write(ana, sceneId, "For the GM", { audience: [] });
  const report = (viewer) => refusal(reportPost(viewer, postId, { reason: "No" }));
  expect(await Promise.all([guest, bruno, admin].map(report))).toEqual([
    "unauthenticated signInRequired",
    "missing",
    "missing",
  ]);
  await deletePost(ana, postId);
  expect(await report(gm)).toBe("conflict postDeleted");
  expect(await refusal(listReports(gm, { state: "open" }))).toBe("forbidden adminOnly");
  expect(await countOpenReports(gm)).toBeNull();
});

test.each(["post", "campaign"])("upholding a report takes down a %s that is out of sight, unnamed", async (kind) => {
  const table = await makeTable({ visibility: "private", title: "Hidden title" });
  const postId = await write(ana, table.sceneId, "Abuse");
  for (const reporter of [bruno, bruno, gm]) await reportPost(reporter, postId, { reason: kind });
  const [report, ...others] = await reportsFor(kind);
  expect(others).toHaveLength(1);
  await settleReport(admin, report.id, { takeDown: kind, reason: "Upheld" });

  const { post, campaign } = await getPost(gm, postId);
  expect([post.takenDown, campaign.takenDown]).toEqual([kind === "post", kind === "campaign"]);
  expect(await reportsFor(kind, "upheld")).toHaveLength(kind === "post" ? 2 : 1);
  const { takedowns } = await listTakedowns(admin, {});
  expect(JSON.stringify([takedowns, await readLog(admin, {})])).not.toContain("Hidden title");
  await restore(admin, takedowns[0].id, { reason: "Appeal" });
  expect((await postAs(bruno, postId)).html).toContain("Abuse");
});

test("one person's reports are limited, and the list pages through them all", async () => {
  const postId = await write(ana, sceneId);
  const before = await countOpenReports(admin);
  for (let count = 0; count < MAX_OPEN_REPORTS; count++) await reportPost(reader, postId, { reason: `${count}` });
  expect(await refusal(reportPost(reader, postId, { reason: "More" }))).toBe("tooMany tooManyReports");
  const first = await listReports(admin, { state: "open" });
  const second = await listReports(admin, { state: "open", after: first.next });
  expect(new Set([...first.reports, ...second.reports].map(({ id }) => id)).size).toBe(before + MAX_OPEN_REPORTS);
  expect(second.next).toBeNull();
});
