import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePort } from "../support/site";

test("`npm start` alone takes a fresh clone to a running site, and starts again without rebuilding", async ({
  page,
}) => {
  const clone = mkdtempSync(join(tmpdir(), "bitacora-clone-"));
  const port = await freePort();

  async function started(whileRunning) {
    const env = { ...process.env, PORT: String(port), NODE_ENV: "production" };
    const npm = spawn("npm", ["start"], { cwd: clone, env, detached: true });
    let output = "";
    for (const stream of [npm.stdout, npm.stderr]) stream.on("data", (chunk) => (output += chunk));
    const closed = once(npm, "close");
    try {
      await expect
        .poll(() => npm.exitCode !== null || output.includes("Bitácora is at"), { timeout: 900_000 })
        .toBe(true);
      expect(output).toContain(`Bitácora is at http://127.0.0.1:${port}`);
      await whileRunning();
    } finally {
      if (npm.exitCode === null) process.kill(-npm.pid, "SIGTERM");
      await closed;
    }
    return output;
  }

  try {
    execFileSync("git", ["clone", "--quiet", join(import.meta.dirname, "../.."), clone]);
    await started(async () => {
      await page.goto(`http://127.0.0.1:${port}`);
      await page.getByRole("button", { name: "Add the sample campaigns" }).click();
      await expect(page.getByText("Sample", { exact: true })).toHaveCount(2, { timeout: 60_000 });
    });
    expect(existsSync(join(clone, "data/secrets.json"))).toBe(true);
    expect(execFileSync("git", ["status", "--porcelain"], { cwd: clone, encoding: "utf8" })).toBe("");

    const second = await started(async () => {
      await page.reload();
      await expect(page.getByText("Sample", { exact: true })).toHaveCount(2);
    });
    expect(second).not.toMatch(/Installing|optimized production build/);
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
});
