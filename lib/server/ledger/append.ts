import { chainEntry } from "@/lib/ledger/entry";
import type { Entry, Part, Parts, SignedHead } from "@/lib/ledger/format";
import { publicKeys } from "@/lib/ledger/keys";
import type { LedgerRecord } from "@/lib/ledger/records";
import type { Campaign, Reader, Transaction } from "@/lib/server/db/client";
import { digest, randomHex } from "@/lib/server/site/random";

const SALT_BYTES = 16;

/** The roll or call whose audience is the entry's. */
export type EntrySubject = { rollId: string; hidden?: boolean } | { callId: string } | null;

export function newSalt(): string {
  return randomHex(SALT_BYTES);
}

export function salted<T>(value: T): Part<T> {
  return { salt: newSalt(), value };
}

/** One of several parts salted from what a browser sent. Opening one tells nothing of the others' salts. */
export function saltedFrom<T>(browserSalt: string, name: "text" | "secret", value: T): Part<T> {
  return { salt: digest([name, browserSalt]).slice(0, SALT_BYTES * 2), value };
}

/** Must run under the campaign's lock. Returns the entry's number. */
export async function appendEntry(
  tx: Transaction,
  campaign: Campaign,
  subject: EntrySubject,
  record: LedgerRecord,
  parts: Partial<Omit<Parts, "record">> = {},
): Promise<number> {
  const campaignId = campaign.id;
  const previous = await tx.ledgerEntry.findFirst({
    where: { campaignId },
    orderBy: { seq: "desc" },
    select: { seq: true, hash: true },
  });
  const unused = { secret: salted(null), text: salted(null), names: salted(null) };
  const entry = chainEntry(campaign.ledgerId, previous, { record: salted(record), ...unused, ...parts });
  await tx.ledgerEntry.create({
    data: { campaignId, seq: entry.seq, hash: entry.hash, entry: JSON.stringify(entry), ...subject },
    select: { seq: true },
  });
  return entry.seq;
}

export async function readParts(reader: Reader, campaignId: string, seq: number): Promise<Parts> {
  const row = await reader.ledgerEntry.findUniqueOrThrow({ where: { campaignId_seq: { campaignId, seq } } });
  return (JSON.parse(row.entry) as Entry).parts as Parts;
}

/**
 * Puts a ledger under new keys, and says so in it. To continue one, give the head of all its entries, signed with the
 * outgoing key: an archive's on an import, or `signedHead` on a restore.
 */
export async function startLedger(
  tx: Transaction,
  campaign: Campaign,
  previousHead: SignedHead | null = null,
): Promise<void> {
  const campaignId = campaign.id;
  const secrets = { vrfSecret: randomHex(32), signingSecret: randomHex(32) };
  await tx.ledgerKeys.upsert({ where: { campaignId }, create: { campaignId, ...secrets }, update: secrets });
  const at = (previousHead ? new Date() : campaign.createdAt).toISOString();
  await appendEntry(tx, campaign, null, { kind: "keys", at, ...publicKeys(secrets), previousHead });
}
