import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Site } from "../support/site";

/** Runs npm as an operator would, without what `npm test` passes down about the checkout. */
export async function npm(cwd: string, ...args: string[]) {
  const own = /^(npm_(package_|lifecycle_|command|config_(local_)?prefix)|INIT_CWD)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  return (await promisify(execFile)("npm", [...args, "--no-audit", "--no-fund"], { cwd, env })).stdout;
}

export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());

/** An operator's folder, outside the checkout, into which Bitácora is installed. */
export class Project {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "bitacora installed ")));
  package = join(this.folder, "node_modules/bitacora");

  constructor() {
    writeFileSync(join(this.folder, "package.json"), JSON.stringify({ allowScripts: { "better-sqlite3": true } }));
    for (const name of ["home", "tmp"]) mkdirSync(join(this.folder, name));
  }

  /** Every place where a program would think of writing is inside the folder, but for the data folder. */
  site(env = {}) {
    const home = join(this.folder, "home");
    return new Site(
      { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, TMPDIR: join(this.folder, "tmp"), ...env },
      { file: join(this.folder, "node_modules/.bin/bitacora"), cwd: this.folder },
    );
  }

  /** A folder's time also moves when a file is made in it and deleted again. */
  changedSince(time: number) {
    const paths = [".", ...readdirSync(this.folder, { recursive: true, encoding: "utf8" })];
    return paths.filter((path) => statSync(join(this.folder, path)).mtimeMs > time);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
