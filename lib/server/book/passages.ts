import { isDeepStrictEqual } from "node:util";
import { db, type Post } from "@/lib/server/db/client";
import { visibleRolls } from "@/lib/server/db/visible";
import { BATCH } from "@/lib/server/downloads/batches";
import type { Speaker } from "@/lib/server/posts/speaker";
import { type PostView, viewPosts } from "@/lib/server/posts/views";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { takingTurns } from "@/lib/server/site/taking-turns";
import { type Book, toldPosts } from "./open";

const NARRATOR: Speaker = { kind: "narrator" };

/** A post, as a book has it. */
export interface Passage extends Pick<PostView, "id" | "speaker" | "audience" | "html" | "notesHtml" | "privateNotes"> {
  /** Its own, and those that stand by themselves after it. */
  rolls: RollView[];
  returned: boolean;
  /** It needs no name: the same voice goes on, or the narrator opens the chapter. */
  continues: boolean;
}

interface Stretch {
  passages: Passage[];
  /** The post that follows them. Its place stays on the server. */
  next: Pick<Post, "id" | "seq"> | undefined;
}

/** Some of a chapter's passages, from a place on. Place 0 is its start. */
export async function readPassages(book: Book, sceneId: string, from: number, count: number): Promise<Stretch> {
  const found = await db().post.findMany({
    where: { sceneId, seq: { gte: from }, ...toldPosts(book.seat, book.withNotes) },
    orderBy: { seq: "asc" },
    take: count + 1,
  });
  const [posts, next] = [found.slice(0, count), found[count]];
  const views = await viewPosts(book.seat, posts);
  const loose = book.withNotes ? await looseRollsAfter(book, sceneId, posts, from, next?.seq) : [];
  const passages = views.map((view, index) => ({
    ...passageOf(view),
    ...(book.withNotes
      ? { rolls: [...view.rolls, ...(loose[index] ?? [])].sort(byTime) }
      : { rolls: [], notesHtml: "" }),
    continues: isDeepStrictEqual(view.speaker, views[index - 1]?.speaker ?? (from === 0 && NARRATOR)),
  }));
  return { passages, next };
}

/** A whole chapter, with only a batch in memory at a time. */
export async function* eachPassage(book: Book, sceneId: string): AsyncGenerator<Passage> {
  const stepAside = takingTurns();
  for (let from: number | undefined = 0; from !== undefined;) {
    const { passages, next } = await readPassages(book, sceneId, from, BATCH);
    for (const passage of passages) {
      await stepAside();
      yield passage;
    }
    from = next?.seq;
  }
}

function byTime(one: RollView, other: RollView): number {
  return +one.createdAt - +other.createdAt;
}

export function passageOf({ id, speaker, audience, html, notesHtml, privateNotes, rolls, status }: PostView): Passage {
  return {
    id,
    speaker,
    audience,
    html,
    notesHtml,
    privateNotes,
    rolls,
    returned: status === "returned",
    continues: false,
  };
}

/** For each post, the rolls that follow it and are on no post of the book. Those that open a scene go with its first. */
async function looseRollsAfter(
  { seat }: Book,
  sceneId: string,
  posts: Post[],
  from: number,
  until: number | undefined,
): Promise<RollView[][]> {
  const rolls = await db().roll.findMany({
    where: {
      sceneId,
      seq: { gte: from, ...(until && { lt: until }) },
      quiet: false,
      AND: [visibleRolls(seat), { OR: [{ postId: null }, { post: { isNot: toldPosts(seat, true) } }] }],
    },
    orderBy: { seq: "asc" },
  });
  const views = await viewRolls(seat, rolls);
  const hosts = rolls.map((roll) =>
    Math.max(
      0,
      posts.findLastIndex(({ seq }) => seq < roll.seq),
    ),
  );
  return posts.map((_, index) => views.filter((_, at) => hosts[at] === index));
}
