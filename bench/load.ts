import { spawn } from "node:child_process";
import { once } from "node:events";
import { Connection } from "./connection";

const CONNECTIONS = 16;
const BASELINE_BYTES = 256 * 1024;
const BASELINE = `
  const page = Buffer.alloc(${BASELINE_BYTES}, "a");
  const server = require("node:http").createServer((request, response) => response.end(page));
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

export interface Ask {
  path: string;
  headers: Record<string, string>;
  isRight(body: Buffer): boolean;
}

/** Keeps the servers busy for a time, sharing the connections among them. Returns the answers a second. */
export async function rateOf(urls: string[], seconds: number, next: () => Ask): Promise<number> {
  const connections = Array.from(
    { length: CONNECTIONS },
    (_, at) => new Connection(new URL(urls[at % urls.length] ?? "")),
  );
  const start = performance.now();
  let answers = 0;
  async function keepAsking(connection: Connection): Promise<void> {
    for (; performance.now() - start < seconds * 1000; answers++) {
      const { path, headers, isRight } = next();
      const { status, body } = await connection.get(path, headers);
      if (status !== 200 || !isRight(body)) throw new Error(`${path}: a wrong answer, with status ${status}`);
    }
  }
  await Promise.all(connections.map(keepAsking)).finally(() => connections.forEach((one) => one.close()));
  return answers / ((performance.now() - start) / 1000);
}

/** `work` is given the way to measure a `node:http` server that sends a fixed 256 kB. */
export async function withBaseline<T>(work: (measure: (seconds: number) => Promise<number>) => Promise<T>): Promise<T> {
  const child = spawn(process.execPath, ["--input-type=commonjs", "-e", BASELINE], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = `http://127.0.0.1:${Number(await once(child.stdout, "data"))}`;
    const ask: Ask = { path: "/", headers: {}, isRight: ({ length }) => length === BASELINE_BYTES };
    return await work((seconds) => rateOf([url], seconds, () => ask));
  } finally {
    child.kill();
  }
}
