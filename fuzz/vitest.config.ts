import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

export default defineConfig({
  resolve: base.resolve,
  test: { maxWorkers: "100%", include: ["fuzz/*.test.ts"], testTimeout: 0, reporters: ["verbose"] },
});
