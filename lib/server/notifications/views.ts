import { paths } from "@/lib/paths";
import { seesCampaign } from "@/lib/policy/sight";
import { loadNames } from "@/lib/server/campaigns/names";
import { seatOf } from "@/lib/server/campaigns/table";
import { db, type Notification } from "@/lib/server/db/client";
import { postMentions, type Speaker, speakerOf } from "@/lib/server/posts/speaker";
import { isAboutText, isTakedown, type NotificationKind, type Subject } from "./kinds";
import { inSight } from "./sight";

export interface NotificationView {
  id: string;
  kind: NotificationKind;
  subject: Subject;
  /** The page to open. */
  path: string;
  campaignId: string;
  /** Null in a takedown from a campaign that is now out of sight. */
  campaignTitle: string | null;
  sceneId: string | null;
  sceneTitle: string | null;
  /** The name of a subject that is a character. */
  characterName: string | null;
  /** Who speaks in a post that is new, edited or a mention, unless it has been deleted. */
  speaker: Speaker | null;
  read: boolean;
  createdAt: Date;
}

/** One account's notifications, in the order given, less those whose subject it has since lost sight of. */
export async function viewNotifications(accountId: string, rows: Notification[]): Promise<NotificationView[]> {
  const campaigns = await db().campaign.findMany({ where: { id: { in: rows.map((row) => row.campaignId) } } });
  const seen = new Set<Notification>();
  const titles = new Map<string, string>();
  for (const campaign of campaigns) {
    const table = { campaign, seat: await seatOf(db(), campaign.id, accountId) };
    if (seesCampaign(table.seat, campaign)) titles.set(campaign.id, campaign.title);
    const own = rows.filter((row) => row.campaignId === campaign.id);
    for (const row of await inSight(db(), table, own)) seen.add(row);
  }
  const shown = rows.filter((row) => seen.has(row));
  const scenes = await db().scene.findMany({ where: { id: { in: shown.flatMap((row) => row.sceneId ?? []) } } });
  const named = shown.filter(({ subject, kind }) => subject === "character" && !isTakedown(kind));
  const characters = await db().character.findMany({
    where: { id: { in: named.map((row) => row.subjectId) } },
    select: { id: true, name: true },
  });
  const speakers = await speakersOf(shown.filter(({ kind }) => isAboutText(kind)).map((row) => row.subjectId));
  return shown.map((row) => ({
    id: row.id,
    kind: row.kind as NotificationKind,
    subject: { type: row.subject as Subject["type"], id: row.subjectId },
    path: pathOf(row),
    campaignId: row.campaignId,
    campaignTitle: titles.get(row.campaignId) ?? null,
    sceneId: row.sceneId,
    sceneTitle: scenes.find(({ id }) => id === row.sceneId)?.title ?? null,
    characterName: characters.find(({ id }) => id === row.subjectId)?.name ?? null,
    speaker: (isAboutText(row.kind) && speakers.get(row.subjectId)) || null,
    read: row.read,
    createdAt: row.createdAt,
  }));
}

async function speakersOf(postIds: string[]): Promise<Map<string, Speaker>> {
  const posts = await db().post.findMany({
    where: { id: { in: postIds }, deleted: false },
    omit: { html: true, notesHtml: true },
  });
  const names = await loadNames(posts.map(postMentions));
  return new Map(posts.map((post) => [post.id, speakerOf(post, names)]));
}

function pathOf({ kind, subject, subjectId, sceneId, campaignId }: Notification): string {
  if (isTakedown(kind)) return paths.ownData;
  if (sceneId) return subject === "scene" ? paths.scene(sceneId) : paths.inScene(sceneId, subjectId);
  if (kind === "handed") return paths.character(subjectId);
  if (kind === "absent") return paths.campaign(campaignId, "absence");
  if (kind === "applied") return paths.campaign(campaignId, "applications");
  if (kind === "declined") return paths.campaign(campaignId, "apply");
  return paths.campaign(campaignId);
}
