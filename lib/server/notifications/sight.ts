import { isGm, type Seat } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import type { Table } from "@/lib/server/campaigns/table";
import type { Notification, Reader } from "@/lib/server/db/client";
import { visibleCalls, visiblePosts, visibleRolls, visibleScenes } from "@/lib/server/db/visible";
import { isTakedown, type Subject } from "./kinds";

type Pointer = Pick<Notification, "kind" | "subject" | "subjectId">;
type Finder = (reader: Reader, seat: Seat, id: { in: string[] }) => Promise<{ id: string }[]>;

const FOR_GMS = ["signal", "applied"];

const select = { id: true };

const FINDERS: Record<Subject["type"], Finder> = {
  post: (reader, seat, id) =>
    reader.post.findMany({ where: { id, scene: visibleScenes(seat), ...visiblePosts(seat) }, select }),
  roll: (reader, seat, id) =>
    reader.roll.findMany({ where: { id, scene: visibleScenes(seat), ...visibleRolls(seat) }, select }),
  call: (reader, seat, id) =>
    reader.call.findMany({ where: { id, scene: visibleScenes(seat), ...visibleCalls(seat) }, select }),
  scene: (reader, seat, id) => reader.scene.findMany({ where: { id, ...visibleScenes(seat) }, select }),
  character: (reader, seat, id) =>
    reader.character.findMany({ where: { id, ...(!isGm(seat) && { ownerId: { not: null } }) }, select }),
  campaign: (reader, _, id) => reader.campaign.findMany({ where: { id }, select }),
};

/** Those of one campaign's notifications whose subject the seat can see today. */
export async function inSight<Row extends Pointer>(
  reader: Reader,
  { campaign, seat }: Table,
  rows: Row[],
): Promise<Row[]> {
  if (!seesCampaign(seat, campaign)) return rows.filter(({ kind }) => isTakedown(kind));
  const meant = rows.filter(({ kind }) => isGm(seat) || !FOR_GMS.includes(kind));
  const seen = new Set<string>();
  for (const [type, find] of Object.entries(FINDERS)) {
    const ids = meant.filter(({ subject }) => subject === type).map(({ subjectId }) => subjectId);
    if (ids.length > 0) for (const { id } of await find(reader, seat, { in: ids })) seen.add(id);
  }
  return meant.filter(({ kind, subjectId }) => isTakedown(kind) || seen.has(subjectId));
}
