import { unlessMissing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db, writeSite } from "@/lib/server/db/client";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";
import type { NotificationKind, Subject } from "./notify";

const INBOX_LENGTH = 100;

export interface NotificationView {
  id: string;
  kind: NotificationKind;
  subject: Subject;
  sceneId: string;
  sceneTitle: string;
  campaignTitle: string;
  read: boolean;
  createdAt: Date;
}

/** The newest notifications, less those from scenes that the viewer has since lost sight of. */
export async function listNotifications(viewer: Viewer): Promise<NotificationView[]> {
  const rows = await db().notification.findMany({
    where: { accountId: signedIn(viewer).id },
    orderBy: { createdAt: "desc" },
    take: INBOX_LENGTH,
  });
  const tables = new Map<string, SceneTable | null>();
  for (const sceneId of new Set(rows.flatMap((row) => row.sceneId ?? []))) {
    tables.set(sceneId, await unlessMissing(openScene(viewer, sceneId)));
  }
  return rows.flatMap((row) => {
    const table = row.sceneId && tables.get(row.sceneId);
    if (!table) return [];
    return {
      id: row.id,
      kind: row.kind as NotificationKind,
      subject: { type: row.subject as Subject["type"], id: row.subjectId },
      sceneId: table.scene.id,
      sceneTitle: table.scene.title,
      campaignTitle: table.campaign.title,
      read: row.read,
      createdAt: row.createdAt,
    };
  });
}

export function countUnreadNotifications(viewer: Viewer): Promise<number> {
  return db().notification.count({ where: { accountId: signedIn(viewer).id, read: false } });
}

export async function markAllRead(viewer: Viewer): Promise<void> {
  const where = { accountId: signedIn(viewer).id, read: false };
  await writeSite((tx) => tx.notification.updateMany({ where, data: { read: true } }));
}
