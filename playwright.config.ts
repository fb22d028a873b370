import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "journeys", testDir: "e2e", testIgnore: "long/**" },
    { name: "long", testDir: "e2e", testMatch: ["long/*.spec.ts", "secrecy/matrix.spec.ts"], timeout: 1_200_000 },
  ],
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.BITACORA_BROWSER, args: ["--disable-quic"] },
  },
});
