// What the other scripts share. They run before anything is installed, so they import only from Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };
const NOT_SOURCE = /(^|[\\/])(generated|testing)([\\/]|$)|\.test\.ts$/;

/**
 * Runs a program in the project's folder, and ends this process if it fails. Its output goes to stderr unless asked
 * for, so that stdout carries only what the user's own command prints.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string | undefined>, stdout?: boolean }} [options]
 */
export function run(command, args, { env = {}, stdout = false } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: ["ignore", stdout ? 1 : 2, 2],
    shell: command === "npm" && process.platform === "win32",
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script of an installed package.
 * @param {string} script Its path under node_modules.
 * @param {string[]} args
 * @param {Parameters<typeof run>[2]} [options]
 */
export function runTool(script, args, options) {
  run(process.execPath, [join(root, "node_modules", script), ...args], options);
}

/**
 * Does some work unless its inputs are what they were the last time that it succeeded.
 * @param {string} stampFile Inside the work's own output, so that deleting the output redoes it.
 * @param {string[]} inputs Files and folders.
 * @param {() => void | Promise<void>} work
 */
export async function whenStale(stampFile, inputs, work) {
  const stamp = join(root, stampFile);
  const digest = digestOf(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/** @param {string[]} inputs */
function digestOf(inputs) {
  // Native modules are built for one version of Node.
  const hash = createHash("sha256").update(process.versions.modules);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (NOT_SOURCE.test(path)) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
