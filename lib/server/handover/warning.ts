import { paths } from "@/lib/paths";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { listMembers, type MemberView } from "@/lib/server/campaigns/members";
import { asGm } from "@/lib/server/campaigns/table";
import { openCharacter } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { shorten } from "@/lib/shorten";
import type { Disclosure } from "./disclosure";
import { planHandover } from "./plan";

const MOST_LISTED = 200;
const EXCERPT_LENGTH = 140;

interface Listed {
  id: string;
  path: string;
  excerpt: string;
}

export interface HandoverWarning {
  /** To send back with the handover. */
  warning: string;
  /** What the new player cannot read today, and would. The newest are listed. */
  secrets: Record<keyof Disclosure, { count: number; newest: Listed[] }>;
}

/** Those who could take the character over. */
export async function listHeirs(viewer: Viewer, characterId: string): Promise<MemberView[]> {
  const { campaign, character } = await asGm(viewer, openCharacter, characterId);
  const members = await listMembers(viewer, campaign.id);
  return members.filter(({ accountId, role }) => role !== "reader" && accountId !== character.ownerId);
}

export async function getHandoverWarning(viewer: Viewer, characterId: string, to: string): Promise<HandoverWarning> {
  const { campaign, character } = await asGm(viewer, openCharacter, characterId);
  const { disclosure, warning } = await planHandover(db(), campaign, character, to);
  const list = async (kind: keyof Disclosure): Promise<{ count: number; newest: Listed[] }> => {
    const ids = disclosure[kind].slice(0, MOST_LISTED);
    const found = await LISTERS[kind]({ id: { in: ids } });
    return { count: disclosure[kind].length, newest: ids.flatMap((id) => found.filter((one) => one.id === id)) };
  };
  const secrets = {
    scenes: await list("scenes"),
    posts: await list("posts"),
    notes: await list("notes"),
    rolls: await list("rolls"),
    calls: await list("calls"),
  };
  return { warning, secrets };
}

const LISTERS: Record<keyof Disclosure, (where: { id: { in: string[] } }) => Promise<Listed[]>> = {
  async scenes(where) {
    return (await db().scene.findMany({ where })).map(({ id, title }) => listed(id, paths.scene(id), title));
  },
  async posts({ id }) {
    // The revision that stands is the one with no audience of its own.
    const current = await db().revision.findMany({
      where: { postId: id, audience: null },
      orderBy: { number: "desc" },
    });
    return id.in.flatMap((postId) => {
      const revision = current.find((one) => one.postId === postId);
      return revision ? listed(postId, paths.post(postId), revision.text || revision.notes) : [];
    });
  },
  async notes(where) {
    const notes = await db().privateNote.findMany({ where });
    return notes.map(({ id, postId, text }) => listed(id, paths.post(postId), text));
  },
  async rolls(where) {
    const rolls = await db().roll.findMany({ where, select: { id: true, reason: true } });
    return rolls.map(({ id, reason }) => listed(id, paths.roll(id), reason));
  },
  async calls(where) {
    const calls = await db().call.findMany({ where });
    return calls.map(({ id, sceneId, reason }) => listed(id, paths.inScene(sceneId, id), reason));
  },
};

function listed(id: string, path: string, text: string): Listed {
  return { id, path, excerpt: shorten(text, EXCERPT_LENGTH) };
}
