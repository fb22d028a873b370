// Each step does the ones before it, and nothing that is already up to date.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildEnvironment, makePortable } from "./portable.js";
import { generateClients, SCHEMA } from "./prisma.js";
import { root, run, runTool, whenStale } from "./project.js";

const SHARED_SOURCE = ["package.json", "package-lock.json", "tsconfig.json", SCHEMA, "lib", "messages"];
const SITE_SOURCE = [
  "app",
  "components",
  "instrumentation-client.ts",
  "next.config.ts",
  "postcss.config.js",
  "scripts/portable.js",
];

async function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Bitácora needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  await whenStale("node_modules/.bitacora-installed", ["package-lock.json"], () => {
    // Packages that were installed by hand are kept, and only brought into line with the lock file.
    const byHand = existsSync(join(root, "node_modules/.package-lock.json"));
    console.error("Installing packages. This can take a few minutes the first time.");
    run("npm", [...(byHand ? ["install", "--no-save"] : ["ci"]), "--include=dev", "--no-audit", "--no-fund"]);
  });
}

export async function generate() {
  await install();
  await whenStale(
    "lib/server/db/generated/.stamp",
    ["package-lock.json", SCHEMA, "scripts/prisma.js"],
    generateClients,
  );
  await whenStale("lib/dice/generated/.stamp", ["package-lock.json", "lib/dice/grammar.peggy"], () =>
    run(process.execPath, ["scripts/generate-parser.js"]),
  );
  await whenStale("messages/generated/.stamp", ["messages", "scripts/generate-messages.js"], () =>
    run(process.execPath, ["scripts/generate-messages.js"]),
  );
}

export async function buildCli() {
  await generate();
  await whenStale("dist/.stamp", [...SHARED_SOURCE, "cli"], () => {
    // Chunks are named after their contents, so those of earlier builds would pile up and be packed.
    rmSync(join(root, "dist"), { recursive: true, force: true });
    return bundle("cli/main.ts", "dist");
  });
}

export async function buildSite() {
  await buildCli();
  await whenStale(".next/.stamp", [...SHARED_SOURCE, ...SITE_SOURCE], () => {
    runTool("next/dist/bin/next", ["build"], { env: buildEnvironment() });
    makePortable();
  });
}

/**
 * Split, so that a command loads only its own code.
 * @param {string} entry
 * @param {string} outdir
 */
export async function bundle(entry, outdir) {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    logLevel: "warning",
  });
}
