import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root, run } from "./project.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The path of a Chromium for the browser tests, installing one if it must and can. */
export async function findBrowser() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    [
      process.env.BITACORA_BROWSER ?? "",
      ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
      chromium.executablePath(),
    ].find((path) => existsSync(path));

  if (!find()) installBrowser();
  const browser = find();
  if (browser) return browser;
  console.error(
    "The browser tests need Chromium. Install it (sudo apt-get install chromium, or npx playwright install chromium), " +
      "or set BITACORA_BROWSER to the path of a Chromium or Chrome.",
  );
  return process.exit(1);
}

function installBrowser() {
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  } else {
    const playwright = join(root, "node_modules/@playwright/test/cli.js");
    spawnSync(process.execPath, [playwright, "install", "chromium"], { stdio: "inherit" });
  }
}
