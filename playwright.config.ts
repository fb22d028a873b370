import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

// Playwright sets it in its workers. Their programs would colour what tests read, or warn that NO_COLOR is ignored.
delete process.env.FORCE_COLOR;

// Debian puts it beside Chromium, and it runs the journeys in two thirds of the time.
const headlessShell = `${process.env.BITACORA_BROWSER}-headless-shell`;
const executablePath = existsSync(headlessShell) ? headlessShell : process.env.BITACORA_BROWSER;

export default defineConfig({
  projects: [
    // First, because it is the longest: the others run beside it.
    { name: "secrecy", testDir: "e2e/secrecy" },
    { name: "journeys", testDir: "e2e", testIgnore: ["long/**", "secrecy/**"], retries: process.env.CI ? 1 : 0 },
    { name: "long", testDir: "e2e/long", timeout: 1_200_000 },
  ],
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath, args: ["--disable-quic"] },
  },
});
