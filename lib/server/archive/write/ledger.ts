import { disclose } from "@/lib/ledger/entry";
import { type Entry, LEDGER_FORMAT, LEDGER_VERSION } from "@/lib/ledger/format";
import { readSides } from "@/lib/server/calls/open";
import { signedHead } from "@/lib/server/ledger/head";
import { ledgerRows } from "@/lib/server/ledger/rows";
import type { CallRecord } from "../format/dice";
import { audienceOf, type Source, withIds } from "./source";

export type CallEntries = Map<string, Pick<CallRecord, "entries" | "sealed">>;

/** The GM's ledger file, with an entry on each line. It notes each call's entries as it passes them. */
export async function* ledger({ reader, campaign }: Source, ofCalls: CallEntries): AsyncGenerator<string> {
  const campaignId = campaign.id;
  const head = await signedHead(reader, campaign);
  const hidden = await reader.roll.findMany({
    where: { campaignId, faceDown: true },
    select: { id: true, callId: true },
  });
  const faceDown = new Map(hidden.map(({ id, callId }) => [id, callId]));

  const opening = { format: LEDGER_FORMAT, version: LEDGER_VERSION, ledger: campaign.ledgerId, head };
  yield `${JSON.stringify(opening).slice(0, -1)},"entries":[\n`;
  for await (const row of ledgerRows(reader, campaignId)) {
    const callId = row.callId ?? faceDown.get(row.rollId ?? "");
    let written = row.entry;
    if (callId) {
      const whole = JSON.parse(row.entry) as Entry;
      const entry = row.callId ? whole : disclose(whole, []);
      const noted = ofCalls.get(callId) ?? { entries: [], sealed: [] };
      if (!entry.parts.record) noted.sealed.push(row.seq);
      else if (entry.parts.record.value.kind === "call") noted.entries.push(row.seq);
      ofCalls.set(callId, noted);
      written = JSON.stringify(entry);
    }
    yield `${written}${row.seq < head.size - 1 ? "," : ""}\n`;
  }
  yield "]}\n";
}

export async function* calls(source: Source, ofCalls: CallEntries): AsyncGenerator<CallRecord> {
  const rows = withIds([...ofCalls.keys()], (where) =>
    source.reader.call.findMany({ where, orderBy: { entrySeq: "asc" } }),
  );
  for await (const call of rows) {
    yield {
      id: call.id,
      scene: call.sceneId,
      place: call.seq,
      gm: source.person(call.gmId),
      audience: audienceOf(call.audience),
      secretDifficulty: call.secretDifficulty,
      closed: call.closed,
      sides: readSides(call).map(({ characterId, ...side }) => ({ character: characterId, ...side })),
      entries: [],
      sealed: [],
      ...ofCalls.get(call.id),
    };
  }
}
