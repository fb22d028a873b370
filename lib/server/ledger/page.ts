import { z } from "zod";
import type { Rolled } from "@/lib/dice/result";
import { type FaceTally, tallyFaces } from "@/lib/dice/tally";
import { isGm, type Seat } from "@/lib/policy/seat";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { visibleCharacters } from "@/lib/server/characters/queries";
import { db, type Prisma } from "@/lib/server/db/client";
import { looseRolls, visibleCalls, visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { shownEntries } from "@/lib/server/rolls/queries";
import { isAction, readDraw } from "@/lib/server/rolls/stored";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";

const ROLLS_PER_PAGE = 30;

const ROLL_STATES = ["unposted", "pending", "amended", "void"] as const;

const choice = z.string().min(1).optional().catch(undefined);

export const ledgerFilter = z.object({
  character: choice,
  scene: choice,
  state: z.enum(ROLL_STATES).optional().catch(undefined),
  before: choice,
});

export type LedgerFilter = z.output<typeof ledgerFilter>;

export interface LedgerPage {
  campaign: CampaignView;
  scenes: { id: string; name: string }[];
  characters: { id: string; name: string }[];
  states: typeof ROLL_STATES;
  rolls: { entries: number[]; sceneTitle: string; unposted: boolean; roll: RollView }[];
  /** The `before` of the next page. */
  older: string | null;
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
  const inSight = { campaignId, entrySeq: { not: null }, scene: visibleScenes(seat), ...visibleRolls(seat) };
  const states = {
    unposted: looseRolls(seat),
    pending: { pending: true },
    amended: { amended: true },
    void: { void: true },
  };
  // An NPC's action can be seen while the NPC itself is still a secret.
  const known = await db().character.findMany({ where: visibleCharacters(table), select: { id: true } });
  const namedOpenly = { OR: [{ action: null }, { characterId: { in: known.map(({ id }) => id) } }] };
  const chosen: Prisma.RollWhereInput[] = [
    inSight,
    filter.character ? { characterId: filter.character, AND: namedOpenly } : {},
    filter.scene ? { sceneId: filter.scene } : {},
    filter.state ? states[filter.state] : {},
  ];
  const last = filter.before ? await db().roll.findFirst({ where: { ...inSight, id: filter.before } }) : null;
  const found = await db().roll.findMany({
    where: { AND: [...chosen, last ? { order: { lt: last.order } } : {}] },
    orderBy: { order: "desc" },
    take: ROLLS_PER_PAGE + 1,
  });
  const shown = found.slice(0, ROLLS_PER_PAGE);
  const views = await viewRolls(seat, shown);
  const unposted = await db().roll.findMany({
    where: { id: { in: shown.map(({ id }) => id) }, ...states.unposted },
    select: { id: true },
  });
  const characterIds = (
    await db().roll.groupBy({ by: ["characterId"], where: { ...inSight, AND: namedOpenly } })
  ).flatMap((row) => row.characterId ?? []);
  const names = await loadNames([{ characterIds }]);
  return {
    campaign: campaignView(table),
    scenes: scenes.map(({ id, title }) => ({ id, name: title })),
    characters: characterIds
      .map((id) => ({ id, name: names.character(id).name }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    states: ROLL_STATES,
    rolls: views.map((roll, index) => ({
      entries: shown[index] ? shownEntries(shown[index], roll).map(({ entry }) => entry) : [],
      sceneTitle: scenes.find(({ id }) => id === roll.sceneId)?.title ?? "",
      unposted: unposted.some(({ id }) => id === roll.id),
      roll,
    })),
    older: found.length > shown.length ? (shown.at(-1)?.id ?? null) : null,
    sealedEntries: await countSealed(table, inSight),
    rollers: await tallyRollers(seat, chosen),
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
    select: { rollId: true, callId: true, hidden: true },
  });
  return entries.filter(({ rollId, callId, hidden }) => {
    const subject = rollId ?? callId;
    // A call's hidden entry is an answer that an import found face down, and so never had.
    return subject && (!open.has(subject) || (hidden && (callId || !isGm(seat))));
  }).length;
}

async function tallyRollers(seat: Seat, chosen: Prisma.RollWhereInput[]): Promise<LedgerPage["rollers"]> {
  const rolls = await db().roll.findMany({
    where: { AND: chosen, faceDown: false },
    select: { rollerId: true, draw: true },
  });
  function diceInSight(roll: { draw: string }): Rolled[] {
    const draw = readDraw(roll);
    return isAction(draw)
      ? draw.result.steps.filter(({ hidden }) => !hidden || isGm(seat)).map(({ rolled }) => rolled)
      : [draw.rolled];
  }
  const rollerIds = [...new Set(rolls.map(({ rollerId }) => rollerId))];
  const names = await loadNames([{ accountIds: rollerIds }]);
  return rollerIds
    .map((id) => ({
      name: names.account(id),
      tallies: tallyFaces(rolls.filter(({ rollerId }) => rollerId === id).flatMap(diceInSight)),
    }))
    .filter(({ tallies }) => tallies.length > 0)
    .sort((one, other) => one.name.localeCompare(other.name));
}
