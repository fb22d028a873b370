import { setImmediate } from "node:timers/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { CLIENT_OPTIONS, type Engine, LONGEST_WRITE_MS } from "../engine";
import type { PrismaClient } from "../generated/client";
import { Connection, SESSION } from "./connect";
import { PrismaClient as PostgresClient } from "./generated/client";

/** The advisory lock that a write to the site holds alone, and that writes to campaigns share. "bita" in ASCII. */
export const SITE_LOCK = 0x62697461;
/** A notice holds a campaign's id, or nothing for the site. */
export const CHANNEL = "bitacora";

const READ_ONLY = "SET default_transaction_read_only = on";
// A process that hangs must not keep the lock from the others for good.
const IMPATIENT = `SET idle_in_transaction_session_timeout = ${LONGEST_WRITE_MS}`;

type Queryable = Pick<Awaited<ReturnType<PrismaPg["connect"]>>, "queryRaw" | "executeRaw">;

/** PostgreSQL refuses any text with a NUL in it. An id or a code that has one should merely match nothing. */
class NulProofPg extends PrismaPg {
  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = withoutNuls(await super.connect());
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (level) => inTurn(withoutNuls(await begin(level)));
    return adapter;
  }
}

function withoutNuls<T extends Queryable>(target: T): T {
  const [query, execute] = [target.queryRaw.bind(target), target.executeRaw.bind(target)];
  const clean = (sql: Parameters<typeof query>[0]): typeof sql => ({
    ...sql,
    args: sql.args.map((value) => (typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value)),
  });
  target.queryRaw = (sql) => query(clean(sql));
  target.executeRaw = (sql) => execute(clean(sql));
  return target;
}

/** Prisma reads a row's relations all at once, but a transaction has one connection, which takes a query at a time. */
function inTurn<T extends Queryable>(target: T): T {
  let last: Promise<unknown> = Promise.resolve();
  const queued =
    <Sql, Result>(send: (sql: Sql) => Promise<Result>) =>
    (sql: Sql): Promise<Result> => {
      const result = last.then(() => send(sql));
      last = result.catch(() => undefined);
      return result;
    };
  target.queryRaw = queued(target.queryRaw.bind(target));
  target.executeRaw = queued(target.executeRaw.bind(target));
  return target;
}

export function openPostgres(url: string): Engine {
  const open = (max: number, setting: string): PrismaClient => {
    const onConnect = (client: pg.ClientBase): Promise<unknown> => client.query(SESSION + setting);
    // One connection stays, by which others can tell that the site is running.
    const adapter = new NulProofPg({ connectionString: url, Client: Connection, min: 1, max, onConnect });
    // Both clients come of one schema, but each declares its own types.
    return new PostgresClient({ ...CLIENT_OPTIONS, adapter }) as unknown as PrismaClient;
  };
  // Apart, so that writes waiting for a lock leave connections for reading.
  const [reader, writer] = [open(8, READ_ONLY), open(4, IMPATIENT)];
  // Those who ask together share one query, which begins after the last of them has asked.
  let nextMoment: Promise<string> | undefined;
  async function readMoment(): Promise<string> {
    await setImmediate();
    nextMoment = undefined;
    // A snapshot says which transactions have ended.
    const [row] = await reader.$queryRaw<[{ moment: string }]>`SELECT pg_current_snapshot()::text AS moment`;
    return row.moment;
  }
  return {
    reader,
    writer,
    async lock(tx, campaignId) {
      if (campaignId === undefined) await tx.$executeRaw`SELECT pg_advisory_xact_lock(${SITE_LOCK})`;
      else await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(${SITE_LOCK})`;
    },
    // This also fails if the work swallowed a failed statement, after which COMMIT would roll back without a word.
    async announce(tx, campaignId = "") {
      await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${campaignId})`;
    },
    moment: () => (nextMoment ??= readMoment()),
    async snapshot(work, timeout) {
      const client = open(1, `${READ_ONLY}; SET default_transaction_isolation = 'repeatable read'`);
      await client.$transaction(work, { maxWait: timeout, timeout }).finally(() => client.$disconnect());
    },
    async close() {
      await reader.$disconnect();
      await writer.$disconnect();
    },
  };
}
