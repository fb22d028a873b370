import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const CHECKOUT = join(import.meta.dirname, "../..");

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The production build, served by the real CLI from a data folder of its own. */
export class Site {
  dataFolder = mkdtempSync(join(tmpdir(), "bitacora-"));
  url = "";
  /** All that the server has printed. */
  output = "";
  private server;

  constructor(
    private env: Record<string, string> = {},
    private program = { file: join(CHECKOUT, "bin/bitacora.js"), cwd: CHECKOUT },
  ) {}

  async start() {
    this.env = { BITACORA_DATA: this.dataFolder, PORT: String(await freePort()), ...this.env };
    this.url = `http://127.0.0.1:${this.env.PORT}`;
    this.server = spawn(process.execPath, [this.program.file, "serve"], this.options());
    await new Promise((resolve, reject) => {
      const read = (chunk) => {
        this.output += chunk;
        if (String(chunk).includes("Bitácora is at")) resolve(undefined);
      };
      this.server.stdout.on("data", read);
      this.server.stderr.on("data", read);
      this.server.on("exit", () => reject(new Error(`The server stopped:\n${this.output}`)));
    });
    return this;
  }

  async stop(signal = "SIGTERM") {
    if (this.server?.kill(signal)) await once(this.server, "exit");
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }

  cli(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
    return new Promise((resolve) =>
      execFile(process.execPath, [this.program.file, ...args], this.options(), (error, stdout, stderr) =>
        resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
      ),
    );
  }

  private options() {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(HOST|DATABASE_URL|SMTP_URL|BITACORA_.*)$/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), BITACORA_DATA: this.dataFolder, ...this.env };
    return { env, cwd: this.program.cwd };
  }
}
