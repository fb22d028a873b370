import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

export default defineConfig({
  ...base,
  test: { ...base.test, include: ["fuzz/*.test.ts"], testTimeout: 0, reporters: ["verbose"] },
});
