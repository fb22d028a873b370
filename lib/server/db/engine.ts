import type { Prisma, PrismaClient } from "./generated/client";

/** One open database. With changes.ts, text-index.ts and migrations, this is all that differs between engines. */
export interface Engine {
  reader: PrismaClient;
  writer: PrismaClient;
  /** Waits until no other transaction can touch what this one may: one campaign, or else the whole site. */
  lock(tx: Prisma.TransactionClient, campaignId?: string): Promise<void>;
  /** The last step of a transaction, by which those who listen for changes learn of it. */
  announce(tx: Prisma.TransactionClient, campaignId?: string): Promise<void>;
  /** The same as an earlier answer only if nothing has been committed since. */
  moment(): Promise<string>;
  /** Runs the work on a connection of its own, on the database as it stands at its first query. */
  snapshot(work: (tx: Prisma.TransactionClient) => Promise<void>, timeout: number): Promise<void>;
  close(): Promise<void>;
}

// A burst of writes waits its turn: Prisma's default of two seconds would fail half of a long queue.
export const LONGEST_WRITE_MS = 120_000;

/** Any other format captures a stack trace for every query. */
export const CLIENT_OPTIONS = { errorFormat: "minimal" } as const;
