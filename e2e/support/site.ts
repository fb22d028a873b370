import { execFile, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, SITE_SETTING, stopProcess, untilPrinted } from "../../lib/server/testing/processes";

export const CHECKOUT = join(import.meta.dirname, "../..");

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
    for (const stream of [this.server.stdout, this.server.stderr]) stream.on("data", (chunk) => (this.output += chunk));
    await untilPrinted(this.server, "Bitácora is at");
    return this;
  }

  stop(signal?: NodeJS.Signals) {
    return stopProcess(this.server, signal);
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
    const inherited = Object.entries(process.env).filter(([name]) => !SITE_SETTING.test(name));
    const env = { ...Object.fromEntries(inherited), BITACORA_DATA: this.dataFolder, ...this.env };
    return { env, cwd: this.program.cwd };
  }
}
