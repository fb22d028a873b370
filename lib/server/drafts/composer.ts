import { type Draft, NO_CHARACTER } from "@/lib/drafts";
import { obstacleToWriting } from "@/lib/policy/acts";
import { type Audience, covers, EVERYONE } from "@/lib/policy/audience";
import { isGm } from "@/lib/policy/seat";
import { unlessMissing } from "@/lib/refusal";
import { listStandIns } from "@/lib/server/absences/stand-in";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { type Face, loadNames } from "@/lib/server/campaigns/names";
import { listSceneRecipients } from "@/lib/server/characters/recipients";
import { db } from "@/lib/server/db/client";
import { untilTableChanges } from "@/lib/server/db/remember";
import { JOINS_NEXT_POST, visiblePosts, visibleRolls } from "@/lib/server/db/visible";
import { currentSource, renderField } from "@/lib/server/posts/content";
import { findByKey } from "@/lib/server/posts/create";
import { openPost } from "@/lib/server/posts/open";
import { quotableTo } from "@/lib/server/posts/quotes";
import { postMentions, type Speaker, speakerOf } from "@/lib/server/posts/speaker";
import { type PostView, viewPosts } from "@/lib/server/posts/views";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { openScene, type SceneTable } from "@/lib/server/scenes/open";
import { listNpcs } from "@/lib/server/scenes/queries";
import { POSTS_PER_PAGE } from "@/lib/server/scenes/thread";
import { newId } from "@/lib/server/site/random";
import { readDraft } from "./drafts";

export interface QuotedPost {
  postId: string;
  speaker: Speaker;
  text: string;
  /** The widest audience that may be shown it. */
  audience: Audience;
}

export interface ComposerView {
  accountId: string;
  sceneId: string;
  isGm: boolean;
  speakers: Face[];
  recipients: Face[];
  draft: Draft;
  /** Of the saved draft, if there is one. */
  stamp: string | null;
  /** They will join the post. */
  unpostedRolls: RollView[];
  quoted: QuotedPost | null;
}

/** `newKey` is for the draft, if none is saved. */
export async function getComposer(
  viewer: Viewer,
  table: SceneTable,
  quoteId?: string,
  newKey = newId(),
): Promise<ComposerView> {
  const writer = signedIn(viewer);
  const { campaign, scene, seat } = table;
  const recipients = await untilTableChanges(campaign, ["recipients", scene.id], () => listSceneRecipients(scene));
  const own = recipients.filter(({ id }) => seat.characterIds.includes(id));
  const away = isGm(seat) ? await listStandIns(scene) : [];
  const standIns = recipients.filter(({ id }) => away.some((one) => one.id === id));
  const saved = await readDraft(writer.id, scene.id);
  const rolls = await db().roll.findMany({
    where: { sceneId: scene.id, ownerId: writer.id, ...JOINS_NEXT_POST, ...visibleRolls(seat) },
    orderBy: { seq: "asc" },
  });
  const speaker = (scene.kind === "story" && !isGm(seat) && own[0]?.id) || NO_CHARACTER;
  return {
    accountId: writer.id,
    sceneId: scene.id,
    isGm: isGm(seat),
    speakers: isGm(seat) ? [...own, ...standIns, ...(await listNpcs(writer, campaign.id))] : own,
    recipients,
    draft: saved?.draft ?? {
      key: newKey,
      text: "",
      notes: "",
      speaker,
      alias: "",
      audience: EVERYONE,
      privateNotes: [],
    },
    stamp: saved?.stamp ?? null,
    unpostedRolls: await viewRolls(seat, rolls),
    quoted: quoteId ? await quote(writer, table, quoteId) : null,
  };
}

export async function previewDraft(viewer: Viewer, sceneId: string, text: string): Promise<string> {
  const { campaign, scene } = await openScene(viewer, sceneId);
  return renderField("text", text, textStyleOf(campaign, scene)).html;
}

/** What others have posted since the last post that the writer saw. None if the writer's own is already there. */
export async function postsMeanwhile(
  viewer: Viewer,
  sceneId: string,
  lastSeenId: string,
  key: string,
): Promise<PostView[]> {
  const writer = signedIn(viewer);
  const { seat, scene } = await openScene(writer, sceneId);
  // Whoever cannot post is better told so.
  if (obstacleToWriting(seat, scene) || (await findByKey(db(), writer.id, sceneId, key))) return [];
  const inSight = { sceneId, ...visiblePosts(seat) };
  const lastSeen = await db().post.findFirst({ where: { ...inSight, id: lastSeenId }, select: { seq: true } });
  const posts = await db().post.findMany({
    where: { ...inSight, seq: { gt: lastSeen?.seq ?? 0 }, authorId: { not: writer.id }, deleted: false },
    orderBy: { seq: "desc" },
    take: POSTS_PER_PAGE,
  });
  return viewPosts(seat, posts.reverse());
}

async function quote(writer: Person, { scene }: SceneTable, postId: string): Promise<QuotedPost | null> {
  const quoted = await unlessMissing(openPost(writer, postId));
  if (!quoted || quoted.post.deleted || quoted.scene.id !== scene.id) return null;
  const readers = await quotableTo(quoted, scene.id);
  const { text, notes } = await currentSource(db(), postId);
  const current = (await listSceneRecipients(scene)).map(({ id }) => id);
  return {
    postId,
    speaker: speakerOf(quoted.post, await loadNames([postMentions(quoted.post)])),
    text: text.trim() ? text : notes,
    audience: readers === EVERYONE ? EVERYONE : current.filter((id) => covers(readers, [id])),
  };
}
