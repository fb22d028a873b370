import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { CHECKOUT } from "../support/site";

const find = (name: string) =>
  [...process.env.PATH.split(delimiter), "/usr/sbin"].map((folder) => join(folder, name)).find(existsSync);

export const missingPrograms = ["nginx", "openssl"].filter((name) => !find(name));

/** Starts nginx with the manual's own configuration, changed only in its ports and certificate. Returns its stop. */
export async function startNginx(ports: { http: number; https: number; site: string }) {
  const folder = mkdtempSync(join(tmpdir(), "bitacora-nginx-"));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync(find("openssl"), certificate.split(" "), { cwd: folder, stdio: "pipe" });

  const servers = /```nginx\n(.*?)```/s
    .exec(readFileSync(join(CHECKOUT, "docs/hosting.md"), "utf8"))[1]
    .replace(/listen \[::\].*/g, "")
    .replace("listen 80;", `listen 127.0.0.1:${ports.http};`)
    .replace("listen 443 ", `listen 127.0.0.1:${ports.https} `)
    .replace("127.0.0.1:3000;", `127.0.0.1:${ports.site};`)
    .replaceAll("/etc/letsencrypt/live/rol.example.org", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")} ${servers} }`,
  );

  const nginx = spawn(find("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  let errors = "";
  nginx.stderr.on("data", (chunk) => (errors += chunk));
  // It writes the file once it is listening.
  await expect.poll(() => existsSync(join(folder, "nginx.pid")) || errors).toBe(true);

  return async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  };
}
