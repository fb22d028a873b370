import { paths } from "@/lib/paths";
import { isGm, plays } from "@/lib/policy/seat";
import { haltOf } from "@/lib/policy/state";
import type { Table } from "@/lib/server/campaigns/table";
import { db } from "@/lib/server/db/client";
import { viewPosts } from "@/lib/server/posts/views";
import { countAwaiting, RETURNED, scenesWith } from "@/lib/server/review/awaiting";
import type { SceneOutline } from "@/lib/server/scenes/open";
import type { Wait } from "./wait";
import { fallsTo } from "./waits";

/** The most pressing first. */
const DUTY_KINDS = ["signal", "call", "decision", "fight", "returned", "review", "reply", "application"] as const;

/** Something that a campaign needs from the viewer. */
export interface Duty {
  kind: (typeof DUTY_KINDS)[number];
  /** Where to do it. */
  path: string;
  campaign: { id: string; title: string };
  scene: { id: string; title: string } | null;
  /** The names of the characters that it is asked of. */
  characters: string[];
  count: number;
  since: Date | null;
}

interface WaitingScene {
  scene: SceneOutline;
  waits: Wait[];
  firstUnreadId: string | null;
}

/** `scenes` are all those that the seat can see. */
export async function findDuties(table: Table, scenes: WaitingScene[], absent: boolean): Promise<Duty[]> {
  const { campaign, seat } = table;
  if (!plays(seat) || absent || haltOf(campaign)) return [];
  const duty = (kind: Duty["kind"], path: string, scene: SceneOutline | null, more: Partial<Duty>): Duty => ({
    kind,
    path,
    campaign: { id: campaign.id, title: campaign.title },
    scene: scene && { id: scene.id, title: scene.title },
    characters: [],
    count: 1,
    since: null,
    ...more,
  });

  const duties: Duty[] = [];
  const returned = await findReturned(table, scenes);
  const signals = isGm(seat) ? await db().signal.findMany({ where: { campaignId: campaign.id, handled: false } }) : [];
  for (const { scene, waits, firstUnreadId } of scenes) {
    // Whatever is asked for the same reason makes one line, which leads to what has waited longest.
    const own = waits.filter(fallsTo(seat)).sort((one, other) => one.since.getTime() - other.since.getTime());
    for (const first of own) {
      const alike = own.filter(({ reason }) => reason === first.reason);
      if (alike[0] !== first) continue;
      const characters = [...new Set(alike.flatMap(({ character }) => character?.name ?? []))];
      const count = new Set(alike.map(({ about }) => about)).size;
      duties.push(
        duty(first.reason, placeOf(scene.id, first, firstUnreadId), scene, { since: first.since, characters, count }),
      );
    }
    const rewrites = returned.filter(({ sceneId }) => sceneId === scene.id);
    if (rewrites[0])
      duties.push(duty("returned", paths.post(rewrites[0].id, "edit"), scene, { count: rewrites.length }));
    // No time goes with a signal: it could tell who sent it.
    const count = signals.filter(({ sceneId }) => sceneId === scene.id).length;
    if (count > 0) duties.push(duty("signal", paths.scene(scene.id), scene, { count }));
  }
  if (isGm(seat)) {
    const applications = await db().application.count({ where: { campaignId: campaign.id, state: "open" } });
    duties.push(
      duty("review", paths.review, null, { count: await countAwaiting([campaign.id]) }),
      duty("application", paths.campaign(campaign.id, "applications"), null, { count: applications }),
    );
  }
  return duties.filter(({ count }) => count > 0);
}

/** Within a kind, what has waited longest comes first. */
export function byUrgency(one: Duty, other: Duty): number {
  const rank = DUTY_KINDS.indexOf(one.kind) - DUTY_KINDS.indexOf(other.kind);
  return rank || (one.since?.getTime() ?? 0) - (other.since?.getTime() ?? 0);
}

function placeOf(sceneId: string, { reason, about }: Wait, firstUnreadId: string | null): string {
  if (reason === "fight") return `${paths.scene(sceneId)}#${about}`;
  // A reply starts with reading what it answers.
  const itemId = about ?? firstUnreadId;
  return itemId ? paths.inScene(sceneId, itemId) : `${paths.scene(sceneId)}#composer`;
}

async function findReturned(
  { campaign, seat }: Table,
  scenes: WaitingScene[],
): Promise<{ id: string; sceneId: string }[]> {
  const sceneIds = (await scenesWith([campaign.id], [RETURNED])).filter((id) =>
    scenes.some(({ scene }) => scene.id === id),
  );
  if (sceneIds.length === 0) return [];
  const own = await db().post.findMany({
    where: { ...RETURNED, sceneId: { in: sceneIds }, authorId: seat.accountId ?? "", deleted: false },
  });
  // Asked to order them, SQLite would read the whole scene by its times.
  own.sort((one, other) => +one.createdAt - +other.createdAt);
  return (await viewPosts(seat, own)).filter(({ status }) => status === "returned");
}
