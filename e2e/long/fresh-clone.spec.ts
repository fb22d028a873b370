import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../../lib/server/testing/processes";
import { expect, test } from "../support/fixtures";
import { filesIn, npm } from "../install/project";
import { CHECKOUT } from "../support/site";

const SECRET = "only-the-operator-knows-this";

test("`npm start` alone takes a fresh clone to a running site, starts again without rebuilding, and builds in no secret", async ({
  page,
}) => {
  const clone = mkdtempSync(join(tmpdir(), "bitacora-clone-"));
  const port = await freePort();

  async function started(whileRunning) {
    const env = {
      ...process.env,
      PORT: String(port),
      NODE_ENV: "production",
      SMTP_URL: `smtp://rol:${SECRET}@127.0.0.1:${await freePort()}`,
    };
    const child = spawn("npm", ["start"], { cwd: clone, env, detached: true });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
    const closed = once(child, "close");
    try {
      await expect
        .poll(() => child.exitCode !== null || output.includes("Bitácora is at"), { timeout: 900_000 })
        .toBe(true);
      expect(output).toContain(`Bitácora is at http://127.0.0.1:${port}`);
      await whileRunning();
    } finally {
      if (child.exitCode === null) process.kill(-child.pid, "SIGTERM");
      await closed;
    }
    return output;
  }

  try {
    execFileSync("git", ["clone", "--quiet", CHECKOUT, clone]);
    writeFileSync(join(clone, ".env"), `NEXT_PUBLIC_KEY=${SECRET}`);
    await started(async () => {
      await page.goto(`http://127.0.0.1:${port}`);
      await page.getByRole("button", { name: "Add the sample campaigns" }).click();
      await expect(page.getByText("Sample", { exact: true })).toHaveCount(2, { timeout: 60_000 });
    });
    expect(existsSync(join(clone, "data/bitacora.sqlite"))).toBe(true);
    expect(execFileSync("git", ["status", "--porcelain"], { cwd: clone, encoding: "utf8" })).toBe("");

    const second = await started(async () => {
      await page.reload();
      await expect(page.getByText("Sample", { exact: true })).toHaveCount(2);
    });
    expect(second).not.toMatch(/Installing|optimized production build/);

    const built = ["dist", ".next"].flatMap((folder) => filesIn(join(clone, folder)).map((path) => join(folder, path)));
    expect(built.filter((path) => readFileSync(join(clone, path)).includes(SECRET))).toEqual([]);

    rmSync(join(clone, "dist"), { recursive: true });
    const [{ files }] = JSON.parse(await npm(clone, "pack", "--json", "--foreground-scripts=false"));
    const packed = files.map(({ path }) => path);
    expect(packed).toContain("dist/main.js");
    expect(packed.filter((path) => /^(data\/|\.env)/.test(path))).toEqual([]);
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
});
