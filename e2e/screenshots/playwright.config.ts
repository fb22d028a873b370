import { defineConfig } from "@playwright/test";
import config from "../../playwright.config";

export default defineConfig({ ...config, projects: [{ testMatch: "take.ts" }], outputDir: "../../test-results" });
