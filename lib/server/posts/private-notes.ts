import { canTendPost } from "@/lib/policy/acts";
import { covers, readAudience } from "@/lib/policy/audience";
import { seesNote, seesPost } from "@/lib/policy/sight";
import { forbidden, invalid } from "@/lib/refusal";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { type Transaction, writeCampaign } from "@/lib/server/db/client";
import { recordImageUses } from "@/lib/server/images/upload";
import { notify } from "@/lib/server/notifications/notify";
import type { SceneTable } from "@/lib/server/scenes/open";
import { newId } from "@/lib/server/site/random";
import { renderField, type Rendered } from "./content";
import type { PrivateNoteInput } from "./inputs";
import { openPost, type PostTable } from "./open";
import { checkQuotes, readersOf } from "./quotes";

interface PreparedNote extends Rendered {
  text: string;
  audience: string;
}

/** Adds a note to a post that is already there. The same note twice is a double click, and is stored once. */
export async function addPrivateNote(viewer: Viewer, postId: string, input: PrivateNoteInput): Promise<void> {
  const author = signedIn(viewer);
  const table = await openPost(author, postId);
  if (!canTendPost(table.seat, table.post)) forbidden("notYourPost");
  const note = await prepareNote(author, table, table.post, input, "");
  await writeCampaign(table.campaign.id, async (tx) => {
    const same = { postId, authorId: author.id, text: note.text, audience: note.audience };
    if ((await tx.privateNote.count({ where: same })) === 0) await storeNote(tx, table, author, note);
  });
}

export async function prepareNote(
  author: Person,
  table: SceneTable,
  post: { audience: string; authorId: string },
  { text, audience }: PrivateNoteInput,
  fieldPrefix: string,
): Promise<PreparedNote> {
  const field = `${fieldPrefix}audience`;
  if (text.trim() === "") invalid("required", `${fieldPrefix}text`);
  const stored = await checkedAudience(table.scene, audience, field);
  // Such a note would never be read, and its writer should know.
  if (!covers(await readersOf(table, { ...post, held: false }), audience)) invalid("noteBeyondPost", field);
  const rendered = renderField(`${fieldPrefix}text`, text, textStyleOf(table.campaign, table.scene));
  await checkQuotes(author, table, rendered.quotedPostIds, readAudience(stored), field);
  return { ...rendered, text, audience: stored };
}

export async function storeNote(
  tx: Transaction,
  table: PostTable,
  author: Person,
  prepared: PreparedNote,
): Promise<void> {
  const { campaign, post } = table;
  const note = await tx.privateNote.create({
    data: {
      id: newId(),
      postId: post.id,
      authorId: author.id,
      position: await tx.privateNote.count({ where: { postId: post.id } }),
      audience: prepared.audience,
      text: prepared.text,
      html: prepared.html,
      createdAt: new Date(),
    },
  });
  await recordImageUses(tx, { campaignId: campaign.id, accountId: author.id }, prepared.imageIds, {
    postId: post.id,
    noteId: note.id,
  });
  await notify(
    tx,
    table,
    "noted",
    { type: "post", id: post.id },
    (seat) => seesPost(seat, post) && seesNote(seat, note, post),
  );
}
