import { covers, EVERYONE, readAudience } from "@/lib/policy/audience";
import { db, type Post, type Prisma } from "@/lib/server/db/client";
import { visiblePosts } from "@/lib/server/db/visible";
import type { SceneTable } from "@/lib/server/scenes/open";
import type { PartyCharacter } from "./party";

/** How far back a GM's post can be and still ask for a reply. */
export const RECENT_POSTS = 50;

const FIELDS = {
  seq: true,
  authorId: true,
  characterId: true,
  narrator: true,
  standIn: true,
  audience: true,
  createdAt: true,
} as const;
const NARRATION = { narrator: true, standIn: false };

export type Move = Pick<Post, keyof typeof FIELDS>;

/** A GM's post in a story, as the narrator or as anyone but an absent player's character. */
export function isNarration({ narrator, standIn }: Move): boolean {
  return narrator && !standIn;
}

/** A player's post speaks for all their characters. */
export function speaksFor(character: PartyCharacter): (move: Move) => boolean {
  return ({ authorId, characterId }) => authorId === character.ownerId || characterId === character.id;
}

/**
 * Who has posted in a scene and when, as one seat sees it. It reads the latest posts once, and goes further back only
 * for someone who is not among them.
 */
export class History {
  private constructor(
    private readonly inSight: Prisma.PostWhereInput,
    /** Oldest first. */
    readonly recent: Move[],
  ) {}

  static async of({ scene, seat }: SceneTable): Promise<History> {
    const where = { sceneId: scene.id, deleted: false, ...visiblePosts(seat) };
    const moves = await db().post.findMany({ where, select: FIELDS, orderBy: { seq: "desc" }, take: RECENT_POSTS });
    return new History(where, moves.reverse());
  }

  /** Whether every post since then is among the recent ones. */
  reaches(time: Date): boolean {
    return this.recent.length < RECENT_POSTS || this.recent.some(({ createdAt }) => createdAt <= time);
  }

  async lastBy(character: PartyCharacter): Promise<Move | undefined> {
    const recent = this.recent.findLast(speaksFor(character));
    if (recent || this.recent.length < RECENT_POSTS) return recent;
    const own = await this.find({ authorId: character.ownerId }, "desc");
    const played = await this.find({ characterId: character.id }, "desc");
    return (own?.seq ?? 0) > (played?.seq ?? 0) ? own : played;
  }

  /** The first narration for a character, after a time, that it has not answered. */
  async unansweredBy(character: PartyCharacter, after: Date): Promise<Move | undefined> {
    const answered = this.recent.findLast(speaksFor(character))?.seq;
    const first = this.recent.find(
      (move) =>
        isNarration(move) &&
        move.seq > (answered ?? 0) &&
        move.createdAt > after &&
        covers(readAudience(move.audience), [character.id]),
    );
    if (!first || answered !== undefined || this.reaches(after)) return first;
    const addressed = { OR: [{ audience: EVERYONE }, { audience: { contains: character.id } }] };
    const seq = { gt: (await this.lastBy(character))?.seq ?? 0 };
    return this.find({ ...NARRATION, seq, createdAt: { gt: after }, ...addressed }, "asc");
  }

  private async find(where: Prisma.PostWhereInput, seq: "asc" | "desc"): Promise<Move | undefined> {
    const query = { where: { AND: [this.inSight, where] }, select: FIELDS, orderBy: { seq } };
    return (await db().post.findFirst(query)) ?? undefined;
  }
}
