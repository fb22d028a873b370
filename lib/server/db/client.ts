import { join } from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { freezes, haltOf } from "@/lib/policy/state";
import { forbidden } from "@/lib/refusal";
import { settings } from "@/lib/server/site/settings";
import { type Prisma, PrismaClient } from "./generated/client";

export type * from "./generated/client";

export type Transaction = Prisma.TransactionClient;

type Model = Uncapitalize<Prisma.ModelName>;
type ReadMethod =
  "findUnique" | "findUniqueOrThrow" | "findFirst" | "findFirstOrThrow" | "findMany" | "count" | "groupBy";

/** What a query needs. A transaction is one too, and sees its own writes. */
export type Reader = { [Name in Model]: Pick<Transaction[Name], ReadMethod> };

const BUSY_TIMEOUT_MS = 10_000;
// A burst of writes waits its turn: Prisma's default of two seconds would fail half of a long queue.
const TRANSACTION_OPTIONS = { maxWait: 120_000, timeout: 120_000 };

class DurableSqlite extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const connection = await super.connect();
    await connection.executeScript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;");
    return connection;
  }
}

// The adapter has one connection, so a stray write would join, and be rolled back with, whichever transaction is
// open. Hence a read-only client, and a writer that is reached through transactions alone.
interface Clients {
  reader: PrismaClient;
  writer: PrismaClient;
}

// Shared by every bundle in the process: a second writer would block the thread that holds the first one's lock.
const shared = globalThis as { bitacoraDatabase?: Clients };

function clients(): Clients {
  const open = (readonly: boolean): PrismaClient =>
    new PrismaClient({
      adapter: new DurableSqlite({ url: databaseFile(), readonly, fileMustExist: true, timeout: BUSY_TIMEOUT_MS }),
    });
  return (shared.bitacoraDatabase ??= { reader: open(true), writer: open(false) });
}

export function databaseFile(): string {
  return join(settings().dataFolder, "bitacora.sqlite");
}

export function db(): Reader {
  return clients().reader;
}

/** For this folder alone, which holds all that differs between database engines. */
export function sqlReader(): Pick<Transaction, "$queryRaw"> {
  return clients().reader;
}

/** One transaction, which begins by taking the campaign's lock. Keep slow work outside it. */
export function writeCampaign<T>(campaignId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return lockCampaign(campaignId, async (tx) => {
    const campaign = await tx.campaign.findUnique({
      where: { id: campaignId },
      select: { state: true, takenDown: true },
    });
    const halt = campaign && haltOf(campaign);
    return freezes(halt) ? forbidden(halt) : work(tx);
  });
}

/** The same for what goes on in an archived or taken-down campaign too: membership, moderation, reopening it. */
export function lockCampaign<T>(campaignId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return clients().writer.$transaction(async (tx) => {
    await tx.campaign.updateMany({ where: { id: campaignId }, data: { version: { increment: 1 } } });
    return work(tx);
  }, TRANSACTION_OPTIONS);
}

/** One transaction for what no campaign's table sees: accounts, drafts, read marks. */
export function writeSite<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  return clients().writer.$transaction(async (tx) => {
    await tx.site.upsert({ where: { id: 1 }, create: { id: 1 }, update: { version: { increment: 1 } } });
    return work(tx);
  }, TRANSACTION_OPTIONS);
}

export async function closeDatabase(): Promise<void> {
  const open = shared.bitacoraDatabase;
  delete shared.bitacoraDatabase;
  await open?.reader.$disconnect();
  await open?.writer.$disconnect();
}
