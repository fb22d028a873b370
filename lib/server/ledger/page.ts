import { z } from "zod";
import { type FaceTally, tallyFaces } from "@/lib/dice/tally";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db, type Prisma } from "@/lib/server/db/client";
import { looseRolls, visibleCalls, visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { readDraw } from "@/lib/server/rolls/stored";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";

const ROLLS_PER_PAGE = 30;

const ROLL_STATES = ["unposted", "pending", "amended", "void"] as const;

const choice = z.string().min(1).optional().catch(undefined);

export const ledgerFilter = z.object({
  character: choice,
  scene: choice,
  state: z.enum(ROLL_STATES).optional().catch(undefined),
  before: z.coerce
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .optional()
    .catch(undefined),
});

export type LedgerFilter = z.output<typeof ledgerFilter>;

export interface LedgerPage {
  campaign: CampaignView;
  scenes: { id: string; name: string }[];
  characters: { id: string; name: string }[];
  states: typeof ROLL_STATES;
  rolls: { entry: number; sceneTitle: string; unposted: boolean; roll: RollView }[];
  /** The `before` of the next page. */
  older: number | null;
  sealedEntries: number;
  rollers: { name: string; tallies: FaceTally[] }[];
}

export async function getLedgerPage(viewer: Viewer, campaignId: string, filter: LedgerFilter): Promise<LedgerPage> {
  const table = await openCampaign(viewer, campaignId);
  const { seat } = table;
  const scenes = await db().scene.findMany({
    where: { campaignId, ...visibleScenes(seat) },
    orderBy: { position: "asc" },
  });
  const inSight = { campaignId, scene: visibleScenes(seat), ...visibleRolls(seat) };
  const states = {
    unposted: looseRolls(seat),
    pending: { pending: true },
    amended: { amended: true },
    void: { void: true },
  };
  const chosen: Prisma.RollWhereInput[] = [
    inSight,
    filter.character ? { characterId: filter.character } : {},
    filter.scene ? { sceneId: filter.scene } : {},
    filter.state ? states[filter.state] : {},
  ];
  const found = await db().roll.findMany({
    where: { AND: [...chosen, filter.before ? { entrySeq: { lt: filter.before } } : {}] },
    orderBy: { entrySeq: "desc" },
    take: ROLLS_PER_PAGE + 1,
  });
  const shown = found.slice(0, ROLLS_PER_PAGE);
  const views = await viewRolls(seat, shown);
  const unposted = await db().roll.findMany({
    where: { id: { in: shown.map(({ id }) => id) }, ...states.unposted },
    select: { id: true },
  });
  const characterIds = (await db().roll.groupBy({ by: ["characterId"], where: inSight })).flatMap(
    (row) => row.characterId ?? [],
  );
  const names = await loadNames([{ characterIds }]);
  return {
    campaign: campaignView(table),
    scenes: scenes.map(({ id, title }) => ({ id, name: title })),
    characters: characterIds
      .map((id) => ({ id, name: names.character(id).name }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    states: ROLL_STATES,
    rolls: views.map((roll, index) => ({
      entry: shown[index]?.entrySeq ?? 0,
      sceneTitle: scenes.find(({ id }) => id === roll.sceneId)?.title ?? "",
      unposted: unposted.some(({ id }) => id === roll.id),
      roll,
    })),
    older: found.length > shown.length ? (shown.at(-1)?.entrySeq ?? null) : null,
    sealedEntries: await countSealed(table, inSight),
    rollers: await tallyRollers(chosen),
  };
}

async function countSealed({ campaign, seat }: Table, inSight: Prisma.RollWhereInput): Promise<number> {
  const select = { id: true };
  const rolls = await db().roll.findMany({ where: { ...inSight, faceDown: false }, select });
  const calls = await db().call.findMany({
    where: { scene: { campaignId: campaign.id, ...visibleScenes(seat) }, ...visibleCalls(seat) },
    select,
  });
  const open = new Set([...rolls, ...calls].map(({ id }) => id));
  const entries = await db().ledgerEntry.findMany({
    where: { campaignId: campaign.id },
    select: { rollId: true, callId: true },
  });
  return entries.map(({ rollId, callId }) => rollId ?? callId).filter((subject) => subject && !open.has(subject))
    .length;
}

async function tallyRollers(chosen: Prisma.RollWhereInput[]): Promise<LedgerPage["rollers"]> {
  const rolls = await db().roll.findMany({
    where: { AND: chosen, faceDown: false },
    select: { rollerId: true, draw: true },
  });
  const rollerIds = [...new Set(rolls.map(({ rollerId }) => rollerId))];
  const names = await loadNames([{ accountIds: rollerIds }]);
  return rollerIds
    .map((id) => ({
      name: names.account(id),
      tallies: tallyFaces(rolls.filter(({ rollerId }) => rollerId === id).map((roll) => readDraw(roll).rolled)),
    }))
    .sort((one, other) => one.name.localeCompare(other.name));
}
