import { type Draft, isBlank } from "@/lib/drafts";
import { unlessMissing } from "@/lib/refusal";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";
import { openScene } from "@/lib/server/scenes/open";

export interface KeptDraft {
  /** Null when the writer can no longer see the scene. */
  place: { sceneId: string; sceneTitle: string; campaignTitle: string } | null;
  /** The text, the game notes and each private note. */
  parts: string[];
}

/** All of someone's drafts, so that leaving a table, or its stopping, never puts their writing out of reach. */
export async function listDrafts(viewer: Viewer): Promise<KeptDraft[]> {
  const rows = await db().draft.findMany({ where: { accountId: signedIn(viewer).id }, orderBy: { sceneId: "asc" } });
  const kept: KeptDraft[] = [];
  for (const { sceneId, content } of rows) {
    const draft = JSON.parse(content) as Draft;
    if (isBlank(draft)) continue;
    const table = await unlessMissing(openScene(viewer, sceneId));
    kept.push({
      place: table && { sceneId, sceneTitle: table.scene.title, campaignTitle: table.campaign.title },
      parts: [draft.text, draft.notes, ...draft.privateNotes.map(({ text }) => text)].filter((part) => part.trim()),
    });
  }
  return kept;
}
