import { defineConfig } from "vitest/config";
import { withoutPostgres } from "./lib/server/testing/programs.js";

if (withoutPostgres) console.warn(`${withoutPostgres}, so the database tests run on SQLite alone.`);

const sqlite = {
  name: "sqlite",
  include: ["{app,cli,components,lib,messages}/**/*.test.ts"],
  exclude: ["lib/server/db/postgres/**"],
};
const postgres = {
  name: "postgres",
  include: ["lib/server/**/*.test.ts"],
  exclude: ["lib/server/db/sqlite/**", "**/epubcheck.test.ts"],
  globalSetup: "lib/server/testing/shared-cluster.ts",
};

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    projects: (withoutPostgres ? [sqlite] : [sqlite, postgres]).map((test) => ({ extends: true, test })),
    isolate: false,
    setupFiles: "lib/server/testing/fresh-modules.ts",
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
