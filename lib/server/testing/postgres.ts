// A PostgreSQL cluster of the tests' own, on loopback. Playwright and the bench use this too, so it imports nothing of Vitest or the app.
import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort, stopProcess, untilPrinted } from "./processes";
import { postgresPrograms } from "./programs";

export const MIGRATIONS = join(import.meta.dirname, "../../../prisma/migrations");

// PostgreSQL refuses to run as root.
const idOfNobody = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
const owner = () => (process.getuid?.() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : undefined);

export async function runSql(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

/** Returns its address. */
export async function createDatabase(clusterUrl: string, options = "", name = `site_${randomUUID().slice(0, 8)}`) {
  await runSql(clusterUrl, `CREATE DATABASE ${name} ${options}`);
  return new URL(`/${name}`, clusterUrl).href;
}

/** Its `url` signs in as a role that is no superuser. `stop` and `start` keep its port and its data. */
export async function startCluster({ durable = false } = {}) {
  const programs = postgresPrograms;
  if (!programs) throw new Error("PostgreSQL is not installed.");
  const folder = mkdtempSync(join(tmpdir(), "bitacora-postgres-"));
  const [data, passwordFile] = [join(folder, "data"), join(folder, "password")];
  const [user, password, port] = [owner(), randomUUID(), await freePort()];
  writeFileSync(passwordFile, password);
  if (user) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid);
  const access = ["-U", "postgres", "-A", "password", "--pwfile", passwordFile];
  const options = ["-D", data, ...access, "-E", "UTF8", "--no-locale", "--no-sync"];
  await promisify(execFile)(join(programs, "initdb"), options, { cwd: folder, ...user });
  // The zone and the style of dates are ones that the app must not depend on.
  appendFileSync(
    join(data, "postgresql.conf"),
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nmax_connections = 300\n` +
      `fsync = ${durable}\ntimezone = 'America/Bogota'\ndatestyle = 'SQL, DMY'\n`,
  );
  let server: ChildProcess;
  // Not through pg_ctl, whose server would outlive an interrupted run.
  const start = () => {
    server = spawn(join(programs, "postgres"), ["-D", data], {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
      ...user,
    });
    return untilPrinted(server, "ready to accept connections");
  };
  const stop = (mode: "fast" | "immediate" = "fast") => stopProcess(server, mode === "fast" ? "SIGINT" : "SIGQUIT");
  await start();
  const urlOf = (role: string) => `postgres://${role}:${password}@127.0.0.1:${port}/postgres`;
  await runSql(urlOf("postgres"), `CREATE ROLE bitacora LOGIN CREATEDB PASSWORD '${password}'`);
  const url = urlOf("bitacora");
  return {
    url,
    start,
    stop,
    newDatabase: () => createDatabase(url),
    async remove() {
      await stop("immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
