import { EVERYONE, readAudience, storeAudience, union } from "@/lib/policy/audience";
import { isGm, type Seat } from "@/lib/policy/seat";
import { seesCall, seesNote, seesPost, seesReplacedNote, seesRevision, seesRoll, seesScene } from "@/lib/policy/sight";
import { seatOf } from "@/lib/server/campaigns/table";
import type { Character, Prisma, Reader, Scene } from "@/lib/server/db/client";
import { visibleCalls, visiblePosts, visibleRolls } from "@/lib/server/db/visible";

/** The ids of the secrets that someone would come to see with a character, newest first. */
export type Disclosure = Record<"scenes" | "posts" | "notes" | "rolls" | "calls", string[]>;

export const NOTHING: Disclosure = { scenes: [], posts: [], notes: [], rolls: [], calls: [] };

interface Confidences {
  posts: Prisma.PostWhereInput;
  rolls: Prisma.RollWhereInput;
}

const ANY_GM: Seat = { accountId: null, role: "gm", characterIds: [] };
const isPrivate = { audience: { not: EVERYONE } };
const wasPrivate = { ...isPrivate, sealed: false };

/**
 * What a character's player wrote or rolled as it in private. They see it as its author and not through the character,
 * so a handover adds the character to its audience. What a GM did with a character is the GM's to reveal.
 */
export async function confidencesOf(reader: Reader, { id, campaignId, ownerId }: Character): Promise<Confidences> {
  const players = { in: ownerId && !isGm(await seatOf(reader, campaignId, ownerId)) ? [ownerId] : [] };
  return {
    posts: { characterId: id, authorId: players, deleted: false, ...isPrivate },
    rolls: { campaignId, characterId: id, ownerId: players, hidden: false, callId: null, ...isPrivate },
  };
}

export function withCharacter(audience: string, characterId: string): string {
  return storeAudience(union(readAudience(audience), [characterId]));
}

/** A scene stands for all that is for everyone in it, and a post or a note for its earlier texts. */
export async function disclosureTo(reader: Reader, before: Seat, character: Character): Promise<Disclosure> {
  if (isGm(before)) return NOTHING;
  const after = { ...before, characterIds: [...before.characterIds, character.id] };
  const own = await confidencesOf(reader, character);
  const all = await reader.scene.findMany({
    where: { campaignId: character.campaignId },
    orderBy: { position: "desc" },
  });
  const scenes = all.filter((scene) => seesScene(after, scene));
  const known = new Set(ids(scenes.filter((scene) => seesScene(before, scene))));
  const inScenes = { sceneId: { in: ids(scenes) } };
  const readable = { ...inScenes, OR: [visiblePosts(after), { ...own.posts, held: false }] };
  const newest = [{ createdAt: "desc" as const }, { id: "desc" as const }];
  const seenPost = {
    sceneId: true,
    authorId: true,
    audience: true,
    held: true,
    deleted: true,
    takenDown: true,
  } as const;

  const posts = await reader.post.findMany({
    where: { ...readable, deleted: false, AND: { OR: [isPrivate, { revisions: { some: wasPrivate } }] } },
    select: { id: true, ...seenPost, revisions: { where: wasPrivate, select: { audience: true } } },
    orderBy: newest,
  });
  const notes = await reader.privateNote.findMany({
    where: { post: readable },
    select: {
      id: true,
      authorId: true,
      audience: true,
      post: { select: seenPost },
      replaced: { select: { audience: true } },
    },
    orderBy: newest,
  });
  const rolls = await reader.roll.findMany({
    where: { ...inScenes, ...isPrivate, OR: [visibleRolls(after), own.rolls] },
    select: { id: true, sceneId: true, ownerId: true, audience: true, hidden: true },
    orderBy: newest,
  });
  const calls = await reader.call.findMany({
    where: { ...inScenes, ...isPrivate, ...visibleCalls(after) },
    select: { id: true, sceneId: true, audience: true },
    orderBy: newest,
  });

  const knowsPost = (post: (typeof notes)[number]["post"]): boolean =>
    known.has(post.sceneId) && seesPost(before, post);
  const isNew = (sees: (seat: Seat) => boolean): boolean => sees(after) && !sees(before);
  const hasNewPast = (post: (typeof posts)[number]): boolean =>
    post.revisions.some((revision) => isNew((seat) => seesRevision(seat, revision, post)));
  const knowsNote = (note: (typeof notes)[number]): boolean =>
    knowsPost(note.post) &&
    seesNote(before, note, note.post) &&
    !note.replaced.some((replaced) => isNew((seat) => seesReplacedNote(seat, replaced, note)));
  return {
    scenes: ids(scenes).filter((id) => !known.has(id)),
    posts: ids(posts.filter((post) => (post.audience !== EVERYONE && !knowsPost(post)) || hasNewPast(post))),
    notes: ids(
      notes
        // Those on a post that was taken down may be the heir's own, and kept from the GM who reads this list.
        .filter((note) => seesNote(after, note, note.post) && seesNote(ANY_GM, note, note.post))
        .filter((note) => !knowsNote(note)),
    ),
    rolls: ids(rolls.filter((roll) => !(known.has(roll.sceneId) && seesRoll(before, roll)))),
    calls: ids(calls.filter((call) => !(known.has(call.sceneId) && seesCall(before, call)))),
  };
}

function ids(rows: Pick<Scene, "id">[]): string[] {
  return rows.map(({ id }) => id);
}
