import { causesOf, codesOf } from "./error-facts";

/** A failure that is no bug, and that ends when its cause does. Each is the code of a message. */
export type Outage = "diskFull" | "databaseDown";

// SQLite reports a quota or a limit on a file's size as a failed write. Five characters are a PostgreSQL state.
const DISK_FULL = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|EFBIG|53100)$/;
const DATABASE_DOWN = /^(P100[128]|P1017|P2024|P2037|SQLITE_BUSY\w*|08\w{3}|57P0[123]|53300)$/;
const ADAPTER_KINDS = ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout", "TooManyConnections"];
// The PostgreSQL driver gives these no code.
const CONNECTION_LOST = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/;

export function outageOf(error: unknown): Outage | undefined {
  const codes = codesOf(error);
  if (codes.some((code) => DISK_FULL.test(code))) return "diskFull";
  const down =
    codes.some((code) => DATABASE_DOWN.test(code) || ADAPTER_KINDS.includes(code)) ||
    causesOf(error).some(({ message }) => CONNECTION_LOST.test(String(message)));
  return down ? "databaseDown" : undefined;
}

// Shared by every bundle in the process.
const shared = globalThis as { bitacoraOutages?: Set<Outage> };

/** Those that this process has met and has not seen end, so that a sound site pays nothing to look for them. */
export const suspected = (shared.bitacoraOutages ??= new Set());
