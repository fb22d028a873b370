import { sameJson } from "@/lib/ledger/canonical";
import type { CallRecord as LoggedCall } from "@/lib/ledger/records";
import { readSides, type Side } from "@/lib/server/calls/open";
import { ledgerSide } from "@/lib/server/calls/sides";
import type { Campaign, Transaction } from "@/lib/server/db/client";
import { appendEntry, readParts } from "@/lib/server/ledger/append";
import type { CallRecord } from "../format/dice";
import { agrees } from "../read/flaws";
import { difficultyOf, reasonOf } from "../read/ledger";
import type { Rows } from "../rows";
import { IMPORTED, type Work } from "../work";

export function callRows(work: Work, call: CallRecord): Rows {
  const { ids, ledger } = work;
  const id = ids.of("calls", call.id);
  const sceneId = ids.of("scenes", call.scene);
  const gmId = ids.of("people", call.gm);
  const sides: Side[] = call.sides.map(({ character, ...side }) => ({
    characterId: ids.of("characters", character),
    ...ids.inData(side),
  }));

  const entries = call.entries.map((seq) => ledger.claim(seq, "call", { callId: id }));
  const [first, last] = [entries[0], entries.at(-1)];
  agrees(first && last, "entries");
  const { record, parts } = first;
  agrees(ledger.means(first.seq, "people", record.gm, gmId), "gm");
  for (const { seq, record: again, parts: said } of entries) {
    work.calls.set(seq, id);
    agrees(ledger.means(seq, "scenes", again.scene, sceneId), "scene");
    agrees(again.opposed === record.opposed && difficultyOf(again, said) === difficultyOf(record, parts), "entries");
    agrees(again.sides.length === sides.length, "sides");
    for (const [index, side] of sides.map(ledgerSide).entries()) {
      const logged = again.sides[index];
      agrees(logged && sameJson({ ...logged, character: side.character }, side), "sides");
      agrees(ledger.means(seq, "characters", logged.character, side.character), "sides");
    }
  }
  // Only an opposed call has dice face down, and it turns them up as it closes.
  const sealedBefore = call.closed ? last.seq : Infinity;
  agrees(call.sealed.length <= (record.opposed ? sides.length * entries.length : 0), "sealed");
  for (const seq of call.sealed) {
    agrees(seq > first.seq && seq < sealedBefore, "sealed");
    ledger.claimSealed(seq, id);
  }
  const contest = ledger.following(last.seq, "contest").at(-1)?.record;
  agrees(!record.opposed || call.closed === (contest !== undefined), "closed");

  return {
    call: [
      {
        ...{ id, sceneId, gmId },
        seq: work.place(sceneId, call.place),
        entrySeq: last.seq,
        repeatsSeq: record.repeats ?? null,
        key: id,
        fingerprint: IMPORTED,
        audience: ids.audience(call.audience),
        reason: reasonOf(parts),
        difficulty: difficultyOf(record, parts),
        secretDifficulty: call.secretDifficulty,
        opposed: record.opposed,
        sides: JSON.stringify(sides),
        closed: call.closed,
        tie: contest?.tie ?? false,
        createdAt: new Date(record.at),
      },
    ],
  };
}

/** An answer must name its call's scene and character, whose ids are new here. So an open call is logged again. */
export async function callAgain(tx: Transaction, campaign: Campaign, id: string): Promise<void> {
  const call = await tx.call.findUniqueOrThrow({ where: { id } });
  const { record, ...parts } = await readParts(tx, campaign.id, call.entrySeq);
  const again: LoggedCall = {
    ...(record.value as LoggedCall),
    at: new Date().toISOString(),
    scene: call.sceneId,
    gm: call.gmId,
    sides: readSides(call).map(ledgerSide),
  };
  const entrySeq = await appendEntry(tx, campaign, { callId: id }, again, parts);
  await tx.call.update({ where: { id }, data: { entrySeq } });
}
