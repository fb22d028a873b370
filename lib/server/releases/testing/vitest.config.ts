import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": join(import.meta.dirname, "../../../..") } },
  test: { include: ["lib/server/releases/testing/make.ts"], testTimeout: 120_000, hookTimeout: 60_000 },
});
