import { z } from "zod";
import { isGm, plays } from "@/lib/policy/seat";
import { forbidden, missing, Refusal } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { gmIdsOf } from "@/lib/server/campaigns/members";
import { asGm, openCampaign, type Table } from "@/lib/server/campaigns/table";
import { listSceneRecipients } from "@/lib/server/characters/recipients";
import { db, lockCampaign, writeCampaign } from "@/lib/server/db/client";
import { paragraphs } from "@/lib/server/input";
import { notifyAccounts } from "@/lib/server/notifications/notify";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";

export const SIGNAL_KINDS = ["pause", "change"] as const;

/** With words, waiting in one scene. One without words always gets through. */
const MOST_WORDED = 10;

export const signalInput = z.object({ kind: z.enum(SIGNAL_KINDS), text: paragraphs(1000).default("") });

export interface SignalView {
  id: string;
  sceneId: string;
  sceneTitle: string;
  kind: (typeof SIGNAL_KINDS)[number];
  text: string;
}

/**
 * Nothing here may keep or depend on who is asking, not even a throttle's key. A flood is stopped by the scene instead:
 * a repeat adds nothing, only so many can wait, and a GM who has yet to look is not told again.
 */
export async function sendSignal(viewer: Viewer, sceneId: string, input: z.output<typeof signalInput>): Promise<void> {
  const campaignId = (await openAsPlayer(viewer, sceneId)).campaign.id;
  await writeCampaign(campaignId, async (tx) => {
    const waiting = await tx.signal.findMany({ where: { campaignId, handled: false, sceneId } });
    if (waiting.some(({ kind, text }) => kind === input.kind && text === input.text)) return;
    if (input.text && waiting.filter(({ text }) => text).length >= MOST_WORDED) {
      throw new Refusal("tooMany", "tooManySignals", {}, "text");
    }
    // Only the day, since the minute could be matched with who was posting.
    const createdAt = new Date(new Date().setUTCHours(0, 0, 0, 0));
    await tx.signal.create({ data: { id: newId(), campaignId, sceneId, ...input, createdAt } });

    const unread = await tx.notification.findMany({ where: { campaignId, sceneId, kind: "signal", read: false } });
    const told = waiting.length > 0 ? unread.map(({ accountId }) => accountId) : [];
    const untold = (await gmIdsOf(tx, campaignId)).filter((id) => !told.includes(id));
    await notifyAccounts(tx, campaignId, "signal", { type: "scene", id: sceneId }, untold);
  });
}

/** Whether theirs are the only characters in the scene, so that a GM could guess whose a signal is. */
export async function isOnlyPlayer(viewer: Viewer, sceneId: string): Promise<boolean> {
  const { scene, seat } = await openAsPlayer(viewer, sceneId);
  return !isGm(seat) && (await listSceneRecipients(scene)).every(({ id }) => seat.characterIds.includes(id));
}

async function openAsPlayer(viewer: Viewer, sceneId: string): Promise<SceneTable> {
  const table = await openScene(signedIn(viewer), sceneId);
  return plays(table.seat) ? table : forbidden("notAPlayer");
}

/** Those that wait, in one scene or in all. Only a GM is given any, and in no order that tells which came first. */
export async function signalsAt({ campaign, seat }: Table, sceneId?: string): Promise<SignalView[]> {
  if (!isGm(seat)) return [];
  const signals = await db().signal.findMany({
    where: { campaignId: campaign.id, handled: false, ...(sceneId !== undefined && { sceneId }) },
    orderBy: [{ kind: "desc" }, { id: "asc" }],
  });
  if (signals.length === 0) return [];
  const scenes = await db().scene.findMany({
    where: { id: { in: signals.map((signal) => signal.sceneId) } },
    orderBy: { position: "asc" },
  });
  return scenes.flatMap(({ id: sceneId, title: sceneTitle }) =>
    signals
      .filter((signal) => signal.sceneId === sceneId)
      .map(({ id, kind, text }) => ({ id, sceneId, sceneTitle, kind: kind as SignalView["kind"], text })),
  );
}

export async function listSignals(viewer: Viewer, campaignId: string): Promise<SignalView[]> {
  return signalsAt(await asGm(viewer, openCampaign, campaignId));
}

export async function handleSignal(viewer: Viewer, id: string): Promise<void> {
  const person = signedIn(viewer);
  const { campaignId } = (await db().signal.findUnique({ where: { id } })) ?? missing();
  if (!isGm((await openCampaign(person, campaignId)).seat)) missing();
  await lockCampaign(campaignId, (tx) => tx.signal.update({ where: { id }, data: { handled: true } }));
}
