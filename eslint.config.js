import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const tests = ["**/*.test.ts", "**/testing/**", "e2e/**"];
const storage = {
  group: ["@prisma/*", "better-sqlite3", "@/lib/server/db/*"],
  message: "Only lib/server touches the database.",
};
const outerLayers = {
  group: ["@/app/*", "@/cli/*", "@/components/*"],
  message: "Imports run app → lib/server → pure.",
};
const frameworks = { group: ["next", "next/*", "next-auth", "react"], message: "lib/ runs without the web framework." };
const impure = "Only lib/server touches the clock, randomness, files or the environment.";

const forbid = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

export default defineConfig(
  globalIgnores([".next", "dist", "data", "test-results", "**/generated", "next-env.d.ts"]),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["app/**/*.tsx", "components/**/*.{ts,tsx}"], ...reactHooks.configs.flat.recommended },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: tests,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: tests, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  { files: ["app/**", "cli/**"], ignores: tests, rules: forbid(storage) },
  {
    files: ["components/**"],
    ignores: tests,
    rules: forbid(storage, {
      group: ["@/lib/server/*", "@/cli/*"],
      allowTypeImports: true,
      message: "Components take views as props and never fetch.",
    }),
  },
  {
    files: ["components/ui/**"],
    ignores: tests,
    rules: forbid(storage, {
      group: ["@/app/*", "@/lib/server/*", "@/lib/dice*", "@/lib/rules*", "@/lib/ledger*", "@/lib/policy*"],
      message: "ui/ knows nothing of the game.",
    }),
  },
  { files: ["lib/server/**"], ignores: tests, rules: forbid(outerLayers, frameworks) },
  {
    files: ["lib/**"],
    ignores: [...tests, "lib/server/**"],
    rules: {
      ...forbid(outerLayers, frameworks, storage, {
        group: ["@/lib/server/*", "**/server/*", "node:*"],
        message: impure,
      }),
      "no-restricted-globals": ["error", ...["process", "crypto", "fetch"].map((name) => ({ name, message: impure }))],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: impure },
        { object: "Date", property: "now", message: impure },
      ],
    },
  },
);
