import { setImmediate } from "node:timers/promises";
import type { Passage } from "@/lib/search/passage";
import { wordsOf } from "@/lib/search/words";
import { type Transaction, writeSite } from "@/lib/server/db/client";
import { staleTexts, storeTerms } from "@/lib/server/db/text-index";
import { idTerm, passageOf, readerTerms, ROLLED, spokenTerm } from "./terms";

const BATCH = 100;
/** Other writers wait for a turn to end, so one over very long texts ends early. */
const HTML_IN_A_TURN = 200_000;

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
    const texts = await textsOf(tx, ids);
    const indexed = [];
    let room = HTML_IN_A_TURN;
    for (const id of ids) {
      const text = texts.get(id);
      indexed.push({ id, terms: [idTerm(campaignId), ...(text?.terms() ?? [])] });
      room -= text?.length ?? 0;
      if (room <= 0) break;
    }
    await storeTerms(tx, indexed);
  });
  await setImmediate();
  return true;
}

interface Text {
  length: number;
  terms(): string[];
}

async function textsOf(tx: Transaction, ids: string[]): Promise<Map<string, Text>> {
  const where = { id: { in: ids } };
  const posts = await tx.post.findMany({
    where,
    include: { scene: { select: { kind: true } }, rolls: { select: { id: true } } },
  });
  const notes = await tx.privateNote.findMany({ where, include: { post: { select: { scene: true } } } });
  const texts = new Map<string, Text>();
  for (const post of posts) {
    const terms = (): string[] => [
      idTerm(post.sceneId),
      ...(post.characterId ? [idTerm(post.characterId)] : []),
      ...(post.rolls.length > 0 ? [ROLLED] : []),
      ...readerTerms(post),
      ...wordTerms(passageOf(post, post.scene)),
    ];
    texts.set(post.id, { length: post.html.length + post.notesHtml.length, terms });
  }
  for (const { post, ...note } of notes) {
    const terms = (): string[] => [
      idTerm(post.scene.id),
      ...readerTerms(note),
      ...wordTerms(passageOf(note, post.scene)),
    ];
    texts.set(note.id, { length: note.html.length, terms });
  }
  return texts;
}

function wordTerms({ text, spoken }: Passage): string[] {
  const said = wordsOf(spoken).map(({ folded }) => spokenTerm(folded));
  // The bare sign marks a text with any speech in it.
  return [...wordsOf(text).map(({ folded }) => folded), ...(said.length > 0 ? [spokenTerm(""), ...said] : [])];
}
