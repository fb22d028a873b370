import { type Audience, covers, EVERYONE, intersection, readAudience, union } from "@/lib/policy/audience";
import { GUEST_SEAT } from "@/lib/policy/seat";
import { effectiveAudience, type SeenPost, seesCampaign } from "@/lib/policy/sight";
import { invalid, unlessMissing } from "@/lib/refusal";
import { type Person, PERSON_FIELDS } from "@/lib/server/accounts/viewer";
import { seatOf } from "@/lib/server/campaigns/table";
import { db } from "@/lib/server/db/client";
import type { SceneTable } from "@/lib/server/scenes/open";
import { openPost, type PostTable } from "./open";

const MAX_QUOTES = 50;

/** Those who can see a post, its author's characters included. */
export async function readersOf(
  { campaign, scene }: SceneTable,
  post: Pick<SeenPost, "authorId" | "audience" | "held">,
): Promise<Audience> {
  const author = await seatOf(db(), campaign.id, post.authorId);
  return union(effectiveAudience(post, scene), intersection(author.characterIds, readAudience(scene.cast)));
}

/** The widest audience that a quotation may have in a scene. It never counts on that scene's cast, which a GM can widen. */
export function quotableTo(quoted: PostTable, sceneId: string): Promise<Audience> {
  const scene = quoted.scene.id === sceneId ? { ...quoted.scene, cast: EVERYONE } : quoted.scene;
  return readersOf({ ...quoted, scene }, quoted.post);
}

/** Refuses a text that would carry a quoted post to anyone who cannot see it. */
export async function checkQuotes(
  writer: Person,
  { campaign, scene }: SceneTable,
  quotedPostIds: string[],
  audience: Audience,
  field = "audience",
): Promise<void> {
  const ids = new Set(quotedPostIds);
  if (ids.size > MAX_QUOTES) invalid("tooManyQuotes", "text", { limit: MAX_QUOTES });
  for (const id of ids) {
    const quoted = await unlessMissing(openPost(writer, id));
    if (!quoted) continue;
    const allowed =
      quoted.campaign.id === campaign.id
        ? covers(await quotableTo(quoted, scene.id), audience)
        : seesCampaign(GUEST_SEAT, quoted.campaign) && covers(await readersOf(quoted, quoted.post), EVERYONE);
    if (!allowed) invalid("quoteWidens", field);
  }
}

/** A post's author reads it whatever its audience, so a GM's amendment cannot quote what is kept from them. */
export async function checkAuthorSeesQuotes(
  editor: Person,
  { post }: PostTable,
  quotedPostIds: string[],
): Promise<void> {
  const author = await db().account.findUniqueOrThrow({ where: { id: post.authorId }, select: PERSON_FIELDS });
  const sees = async (person: Person, id: string): Promise<boolean> =>
    Boolean(await unlessMissing(openPost(person, id)));
  if (!(await sees(author, post.id))) return;
  for (const id of new Set(quotedPostIds)) {
    if ((await sees(editor, id)) && !(await sees(author, id))) invalid("quoteWidens", "text");
  }
}
