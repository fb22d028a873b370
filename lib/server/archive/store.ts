import { setImmediate } from "node:timers/promises";
import { invalid } from "@/lib/refusal";
import { figuresOnStage } from "@/lib/rules/game/sight";
import { db, lockCampaign } from "@/lib/server/db/client";
import { loadWorld } from "@/lib/server/game/world";
import { newReclaimInvite } from "@/lib/server/invites/invites";
import { startLedger } from "@/lib/server/ledger/append";
import { type List, listFile, type RecordOf } from "./format/files";
import { type Archive, recordsOf } from "./read/archive";
import { callAgain, callRows } from "./rebuild/calls";
import { postRows } from "./rebuild/posts";
import { rollRows } from "./rebuild/rolls";
import { characterRows, imageRows, personRows, sceneRows, sheetRows } from "./rebuild/table";
import { type Rows, storeRows } from "./rows";
import type { Work } from "./work";

/** Fills a campaign that nobody can see yet. */
export async function storeRecords(archive: Archive, work: Work, advance: () => void): Promise<void> {
  const campaignId = work.campaign.id;
  function store<Name extends List>(list: Name, rowsOf: (work: Work, record: RecordOf<Name>) => Rows): Promise<void> {
    const rows = recordsOf(archive, list, (record) => {
      advance();
      return rowsOf(work, record);
    });
    return storeRows(campaignId, rows);
  }

  await store("people", personRows);
  for await (const encode of recordsOf(archive, "images", (image) => imageRows(work, archive, image))) {
    await storeRows(campaignId, [await encode()]);
    advance();
  }
  await store("characters", characterRows);
  await store("sheets", sheetRows);
  await store("scenes", sceneRows);
  await store("posts", postRows);
  await store("calls", callRows);
  let order = 0;
  await store("rolls", (_, roll) => rollRows(work, roll, order++));
  await storeRows(campaignId, work.ledger.rows(campaignId));

  if (work.sheetRevisions.size < archive.manifest.counts.characters)
    invalid("archiveBadState", undefined, { file: listFile("sheets") });
  await checkStateOfPlay(work);
}

/** Events are the rules' own data, so the test of them is that they fold into a stage that can be read. */
async function checkStateOfPlay({ campaign }: Work): Promise<void> {
  const staged = await db().roll.groupBy({ by: ["sceneId"], where: { campaignId: campaign.id, staged: true } });
  for (const sceneId of [null, ...staged.map((roll) => roll.sceneId)]) {
    await loadWorld(db(), campaign, sceneId)
      .then(({ stage }) => figuresOnStage(stage))
      .catch(() => invalid("archiveBadState", undefined, { file: listFile("rolls") }));
    await setImmediate();
  }
}

/** Starts the new keys and then, in one write, lets the campaign be seen. Each former member gets an invitation. */
export async function openForPlay(
  { campaign, ledger, scenes, sheetRevisions, roles }: Work,
  gmId: string | null,
): Promise<void> {
  const campaignId = campaign.id;
  await lockCampaign(campaignId, (tx) => startLedger(tx, campaign, ledger.file.head));
  const where = { scene: { campaignId }, closed: false };
  for (const { id } of await db().call.findMany({ where, select: { id: true }, orderBy: { entrySeq: "asc" } })) {
    await lockCampaign(campaignId, (tx) => callAgain(tx, campaign, id));
    await setImmediate();
  }

  await lockCampaign(campaignId, async (tx) => {
    for (const [id, { lastSeq }] of scenes) await tx.scene.updateMany({ where: { id }, data: { lastSeq } });
    for (const [id, sheetRevision] of sheetRevisions)
      await tx.character.updateMany({ where: { id }, data: { sheetRevision } });
    if (gmId) await tx.membership.create({ data: { campaignId, accountId: gmId, role: "gm", joinedAt: new Date() } });
    const invites = [...roles].map(([id, role]) => newReclaimInvite(campaignId, gmId ?? id, id, role));
    await tx.invite.createMany({ data: invites });
    const { state, visibility } = campaign;
    await tx.campaign.update({ where: { id: campaignId }, data: { state, visibility, resumedAt: new Date() } });
  });
}
