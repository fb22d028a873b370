// What `next build` leaves is tied to one machine and holds keys. A package goes to many machines, and to strangers.
import { readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { root } from "./project.js";

const BUILD = join(root, ".next");
const SETTING = /^(BITACORA_.*|DATABASE_URL|SMTP_URL|PG[A-Z]+)$/;
// Next salts the ids of actions with this, so a fixed one lets a page that was open during an upgrade still post.
// It encrypts nothing: `serve` gives each site a key of its own.
const PUBLIC_SALT = Buffer.alloc(32).toString("base64");
// Preview mode is not used. Next compares headers and cookies with these, and no text equals `false`.
const NO_PREVIEW = { previewModeId: false, previewModeSigningKey: false, previewModeEncryptionKey: false };

/** Without the site's settings or any .env file, which Turbopack would copy into its cache. */
export function buildEnvironment() {
  const settings = Object.keys(process.env).filter((name) => SETTING.test(name));
  return {
    ...Object.fromEntries(settings.map((name) => [name, undefined])),
    NODE_ENV: "production",
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: PUBLIC_SALT,
    __NEXT_PROCESSED_ENV: "true",
  };
}

export function makePortable() {
  nameExternalPackages();
  removeKeys();
  removePaths();
}

/** Turbopack imports them through links such as .next/node_modules/sharp-20c6a5da84e2135f, which npm does not pack. */
function nameExternalPackages() {
  const links = join(BUILD, "node_modules");
  const names = linksIn(links).map((link) => ({
    alias: packageName(links, link),
    name: packageName(join(root, "node_modules"), resolve(link, "..", readlinkSync(link))),
  }));
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const stray = names.find(({ name }) => !(name in dependencies));
  if (stray)
    throw new Error(`The server loads ${stray.name} as it runs, so package.json must have it as a dependency.`);

  for (const file of readdirSync(join(BUILD, "server"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js")) continue;
    edit(join("server", file), (code) => names.reduce((text, { alias, name }) => text.replaceAll(alias, name), code));
  }
  rmSync(links, { recursive: true });
}

function removeKeys() {
  edit("server/preview-props.json", () => JSON.stringify(NO_PREVIEW));
  edit("prerender-manifest.json", (json) => JSON.stringify({ ...JSON.parse(json), preview: NO_PREVIEW }));
  for (const type of ["js", "json"]) {
    edit(`server/server-reference-manifest.${type}`, (text) => text.replace(PUBLIC_SALT, ""));
  }
}

function removePaths() {
  // The same, for the edge runtime, which is not used.
  rmSync(join(BUILD, "required-server-files.js"));
  edit("required-server-files.json", (json) =>
    JSON.stringify(JSON.parse(json), (_, value) => (value === resolve(root) ? "." : value)),
  );
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function linksIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isSymbolicLink() ? join(folder, entry.name) : linksIn(join(folder, entry.name)),
  );
}

/**
 * @param {string} modules
 * @param {string} folder
 */
function packageName(modules, folder) {
  return relative(modules, folder).replaceAll("\\", "/");
}

/**
 * @param {string} file Its path in the build.
 * @param {(text: string) => string} change
 */
function edit(file, change) {
  const path = join(BUILD, file);
  const text = readFileSync(path, "utf8");
  const changed = change(text);
  if (changed !== text) writeFileSync(path, changed);
}
