import { setImmediate } from "node:timers/promises";
import type { Passage } from "@/lib/search/passage";
import { wordsOf } from "@/lib/search/words";
import { type Transaction, writeSite } from "@/lib/server/db/client";
import { staleTexts, storeTerms } from "@/lib/server/db/text-index";
import { idTerm, passageOf, readerTerms, ROLLED, spokenTerm } from "./terms";

const BATCH = 100;

/** Indexes what has been written in a campaign since the last time, in short turns that leave room for other work. */
export async function catchUp(campaignId: string): Promise<void> {
  while (await indexSome(campaignId));
}

/** Whether there was anything to do. */
export async function indexSome(campaignId: string): Promise<boolean> {
  if ((await staleTexts(campaignId, 1)).length === 0) return false;
  // Read in the transaction, or an edit made meanwhile would be marked as indexed.
  await writeSite(async (tx) => {
    const ids = await staleTexts(campaignId, BATCH, tx);
    const terms = await termsOf(tx, ids);
    await storeTerms(
      tx,
      ids.map((id) => ({ id, terms: [idTerm(campaignId), ...(terms.get(id) ?? [])] })),
    );
  });
  await setImmediate();
  return true;
}

async function termsOf(tx: Transaction, ids: string[]): Promise<Map<string, string[]>> {
  const where = { id: { in: ids } };
  const posts = await tx.post.findMany({
    where,
    include: { scene: { select: { kind: true } }, rolls: { select: { id: true } } },
  });
  const notes = await tx.privateNote.findMany({ where, include: { post: { select: { scene: true } } } });
  const terms = new Map<string, string[]>();
  for (const post of posts) {
    terms.set(post.id, [
      idTerm(post.sceneId),
      ...(post.characterId ? [idTerm(post.characterId)] : []),
      ...(post.rolls.length > 0 ? [ROLLED] : []),
      ...readerTerms(post),
      ...wordTerms(passageOf(post, post.scene)),
    ]);
  }
  for (const { post, ...note } of notes) {
    terms.set(note.id, [idTerm(post.scene.id), ...readerTerms(note), ...wordTerms(passageOf(note, post.scene))]);
  }
  return terms;
}

function wordTerms({ text, spoken }: Passage): string[] {
  const said = wordsOf(spoken).map(({ folded }) => spokenTerm(folded));
  // The bare sign marks a text with any speech in it.
  return [...wordsOf(text).map(({ folded }) => folded), ...(said.length > 0 ? [spokenTerm(""), ...said] : [])];
}
