import pg from "pg";
import { SetupError } from "@/lib/server/site/settings";

export const CONNECT_TIMEOUT_MS = 5000;

// What the app relies on, whatever the server's or the role's defaults are.
export const SESSION = `
  SET application_name = 'bitacora';
  SET search_path = public;
  SET DateStyle = ISO;
  SET default_transaction_isolation = 'read committed';
  SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';`;

/** A connection that gives up on a server that does not answer. In a pool, waiting for one's turn has no such limit. */
export class Connection extends pg.Client {
  constructor(config: pg.ClientConfig = {}) {
    super({
      connectionString: config.connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    });
    // Its queries fail with the same error, which unheard would end the process.
    this.on("error", () => undefined);
  }
}

export async function connect(url: string): Promise<pg.Client> {
  let client: pg.Client | undefined;
  try {
    client = new Connection({ connectionString: url });
    await client.connect();
    await client.query(SESSION);
    return client;
  } catch (error) {
    await client?.end();
    throw unusable(url, error);
  }
}

/** All or nothing, on a connection of its own. */
export async function inTransaction<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = await connect(url);
  try {
    await client.query("BEGIN");
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    throw error instanceof pg.DatabaseError ? unusable(url, error) : error;
  } finally {
    await client.end();
  }
}

/** How to speak of a database without its password. */
export function describeDatabase(url: string): string {
  const { host, pathname } = new URL(url);
  return `The PostgreSQL database ${host}${pathname}`;
}

function unusable(url: string, error: unknown): SetupError {
  // A name with several addresses fails with a code and no message.
  const { message, code } = error as NodeJS.ErrnoException;
  return new SetupError(`${describeDatabase(url)} cannot be used: ${(message || String(code)).replace(/\s+/g, " ")}.`);
}
