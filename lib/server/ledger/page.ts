import { z } from "zod";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import { openCampaign } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { visibleCharacters } from "@/lib/server/characters/queries";
import { db, type Prisma } from "@/lib/server/db/client";
import { looseRolls, ON_THE_TABLE, visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { pageOf } from "@/lib/server/paging";
import { shownEntries } from "@/lib/server/rolls/queries";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { scenesInSight } from "@/lib/server/scenes/open";
import { countSealed } from "./sealed";
import { type RollerTallies, tallyRollers } from "./tallies";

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
  rollers: RollerTallies[];
}

export async function getLedgerPage(viewer: Viewer, campaignId: string, filter: LedgerFilter): Promise<LedgerPage> {
  const table = await openCampaign(viewer, campaignId);
  const { seat } = table;
  const scenes = await scenesInSight(table);
  const inSight = { campaignId, entrySeq: { not: null }, scene: visibleScenes(seat), ...visibleRolls(seat) };
  const states = {
    unposted: { ...looseRolls(seat), NOT: ON_THE_TABLE },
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
  const { rows: shown, next: older } = pageOf(found, ROLLS_PER_PAGE);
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
    older,
    sealedEntries: await countSealed(table),
    rollers: await tallyRollers(seat, chosen),
  };
}
