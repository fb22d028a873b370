import { isGm } from "@/lib/policy/seat";
import { conflict, forbidden } from "@/lib/refusal";
import { checkedSpeaker, joinStandInRolls } from "@/lib/server/absences/stand-in";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { db, type Reader, writeMove } from "@/lib/server/db/client";
import { JOINS_NEXT_POST } from "@/lib/server/db/visible";
import { standOnOpenRolls } from "@/lib/server/game/decide";
import { recordImageUses } from "@/lib/server/images/upload";
import { announcePost } from "@/lib/server/notifications/announce";
import { openScene, requireWriting, takePlace } from "@/lib/server/scenes/open";
import { digest, newId } from "@/lib/server/site/random";
import { renderContent } from "./content";
import type { PostInput } from "./inputs";
import { prepareNote, storeNote } from "./private-notes";
import { checkQuotes } from "./quotes";

/** Posts once, however often it is asked, and returns the post's id. The author's unposted rolls join it. */
export async function createPost(viewer: Viewer, sceneId: string, input: PostInput): Promise<string> {
  const author = signedIn(viewer);
  const table = await openScene(author, sceneId);
  const { campaign, scene, seat } = table;
  const { key, alias } = input;
  const fingerprint = digest(input);
  const earlierPost = async (reader: Reader): Promise<string | undefined> => {
    const earlier = await findByKey(reader, author.id, sceneId, key);
    return earlier && earlier.fingerprint !== fingerprint ? conflict("keyReused") : earlier?.id;
  };
  const earlier = await earlierPost(db());
  if (earlier) return earlier;

  requireWriting(table);
  if (alias && !isGm(seat)) forbidden("gmOnly");
  const { character, standIn } = await checkedSpeaker(table, input);
  const audience = await checkedAudience(scene, input.audience);
  const content = renderContent(table, input);
  await checkQuotes(author, table, content.quotedPostIds, input.audience);
  const notes = await Promise.all(
    input.privateNotes.map((note, index) =>
      prepareNote(author, table, { audience, authorId: author.id }, note, `privateNotes.${index}.`),
    ),
  );

  return writeMove(campaign.id, async (tx) => {
    const raced = await earlierPost(tx);
    if (raced) return raced;
    const id = newId();
    const createdAt = new Date();
    const unposted = { sceneId, ownerId: author.id, ...JOINS_NEXT_POST };
    await standOnOpenRolls(tx, table, author);
    const pending = (await tx.roll.findFirst({ where: { ...unposted, pending: true }, select: { id: true } })) !== null;
    const post = await tx.post.create({
      data: {
        id,
        sceneId,
        seq: await takePlace(tx, sceneId),
        authorId: author.id,
        characterId: character?.id ?? null,
        alias: character ? null : alias || null,
        narrator: isGm(seat) && scene.kind === "story",
        standIn,
        key,
        fingerprint,
        audience,
        held: campaign.holdPosts && pending,
        revision: 1,
        ...content.stored,
        createdAt,
      },
    });
    await tx.revision.create({
      select: { number: true },
      data: {
        postId: id,
        number: 1,
        kind: "written",
        editorId: author.id,
        text: content.text,
        notes: content.notes,
        createdAt,
      },
    });
    await recordImageUses(tx, { campaignId: campaign.id, accountId: author.id }, content.imageIds, {
      postId: id,
      revision: 1,
    });
    for (const note of notes) await storeNote(tx, { ...table, post }, author, note);
    await announcePost(tx, { ...table, post }, content, pending);
    await tx.roll.updateMany({ where: unposted, data: { postId: id } });
    if (standIn) await joinStandInRolls(tx, post);
    await tx.draft.deleteMany({ where: { sceneId, accountId: author.id, key } });
    return id;
  });
}

export function findByKey(
  reader: Reader,
  authorId: string,
  sceneId: string,
  key: string,
): Promise<{ id: string; fingerprint: string } | null> {
  return reader.post.findUnique({
    where: { sceneId_authorId_key: { sceneId, authorId, key } },
    select: { id: true, fingerprint: true },
  });
}
