import { join } from "node:path";
import { freezes, haltOf } from "@/lib/policy/state";
import { forbidden } from "@/lib/refusal";
import { settings } from "@/lib/server/site/settings";
import { type Engine, LONGEST_WRITE_MS } from "./engine";
import type { Prisma } from "./generated/client";
import { openPostgres } from "./postgres/engine";
import { openSqlite } from "./sqlite/engine";

export type * from "./generated/client";

export type Transaction = Prisma.TransactionClient;

type Model = Uncapitalize<Prisma.ModelName>;
type ReadMethod =
  "findUnique" | "findUniqueOrThrow" | "findFirst" | "findFirstOrThrow" | "findMany" | "count" | "groupBy";

/** What a query needs. A transaction is one too, and sees its own writes. */
export type Reader = { [Name in Model]: Pick<Transaction[Name], ReadMethod> };

// Shared by every bundle in the process: a second SQLite writer would block the thread that holds the first one's lock.
const shared = globalThis as { bitacoraDatabase?: Engine };

/** For this folder alone, which holds all that differs between database engines. */
export function engine(): Engine {
  const { databaseUrl } = settings();
  return (shared.bitacoraDatabase ??= databaseUrl ? openPostgres(databaseUrl) : openSqlite(databaseFile()));
}

export function databaseFile(): string {
  return join(settings().dataFolder, "bitacora.sqlite");
}

export function db(): Reader {
  return engine().reader;
}

type Work<T> = (tx: Transaction) => Promise<T>;

/** One transaction, which begins by taking the campaign's lock. Keep slow work outside it. */
export function writeCampaign<T>(campaignId: string, work: Work<T>): Promise<T> {
  return writeUnlessFrozen(campaignId, {}, work);
}

/** The same for a post or a roll. It must change no member, character, absence or setting: reads of those outlast it. */
export function writeMove<T>(campaignId: string, work: Work<T>): Promise<T> {
  return writeUnlessFrozen(campaignId, { moves: { increment: 1 } }, work);
}

function writeUnlessFrozen<T>(
  campaignId: string,
  also: Prisma.CampaignUpdateManyMutationInput,
  work: Work<T>,
): Promise<T> {
  return write(campaignId, async (tx) => {
    const [campaign] = await tx.campaign.updateManyAndReturn({
      where: { id: campaignId },
      data: { version: { increment: 1 }, ...also },
      select: { state: true, takenDown: true },
    });
    const halt = campaign ? haltOf(campaign) : null;
    return freezes(halt) ? forbidden(halt) : work(tx);
  });
}

/** Like `writeCampaign`, for what goes on in an archived or taken-down campaign too: membership, moderation, reopening. */
export function lockCampaign<T>(campaignId: string, work: Work<T>): Promise<T> {
  return write(campaignId, async (tx) => {
    await tx.campaign.updateMany({ where: { id: campaignId }, data: { version: { increment: 1 } } });
    return work(tx);
  });
}

/** One transaction for what no campaign's table sees: accounts, drafts, read marks. No other write runs beside it. */
export function writeSite<T>(work: Work<T>): Promise<T> {
  return write(undefined, work);
}

function write<T>(campaignId: string | undefined, work: Work<T>): Promise<T> {
  const { writer, lock, announce } = engine();
  return writer.$transaction(
    async (tx) => {
      await lock(tx, campaignId);
      const result = await work(tx);
      await announce(tx, campaignId);
      return result;
    },
    { maxWait: LONGEST_WRITE_MS, timeout: LONGEST_WRITE_MS },
  );
}

export async function closeDatabase(): Promise<void> {
  const open = shared.bitacoraDatabase;
  delete shared.bitacoraDatabase;
  await open?.close();
}
