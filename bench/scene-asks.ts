import { anchor, paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import { db } from "@/lib/server/db/client";
import { POSTS_PER_PAGE } from "@/lib/server/scenes/thread";
import type { Author } from "./author";
import type { Ask } from "./load";

const POST = Buffer.from("<article");

export interface SceneAsks {
  last(): Ask;
  /** Starts after any post at all, so that pages seldom repeat. */
  random(): Ask;
}

/** Requests for a seeded scene's pages, each knowing which posts it must get. Without a reader they are a guest's. */
export async function sceneAsks(sceneId: string, reader?: Author): Promise<SceneAsks> {
  const posts = await db().post.findMany({
    where: { sceneId, audience: { in: [EVERYONE, reader?.characterId ?? ""] } },
    select: { id: true },
    orderBy: { seq: "asc" },
  });
  const ids = posts.map(({ id }) => id);
  const headers: Ask["headers"] = reader ? { cookie: reader.headers.cookie } : {};
  const page = (query: string, first: number): Ask => ({
    path: paths.scene(sceneId) + query,
    headers,
    isRight: (body) => showsExactly(body, ids.slice(first, first + POSTS_PER_PAGE)),
  });
  return {
    last: () => page("", ids.length - POSTS_PER_PAGE),
    random() {
      const after = Math.floor(Math.random() * (ids.length - POSTS_PER_PAGE - 1));
      return page(`?after=${ids[after]}`, after + 1);
    },
  };
}

function showsExactly(body: Buffer, ids: string[]): boolean {
  let at = 0;
  for (const id of ids) {
    at = body.indexOf(POST, at) + POST.length;
    if (!body.toString("latin1", at, at + 64).startsWith(` id="${anchor(id)}"`)) return false;
  }
  return !body.includes(POST, at);
}
