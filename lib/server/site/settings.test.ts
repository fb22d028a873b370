import { homedir } from "node:os";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readSettings, SetupError } from "./settings";

test("unset and blank settings take their defaults", () => {
  expect(readSettings({ PORT: " ", BITACORA_URL: "" })).toEqual({
    host: "127.0.0.1",
    port: 3000,
    dataFolder: resolve("data"),
    url: "http://127.0.0.1:3000",
    rateLimits: true,
    trustProxy: false,
    logLevel: "info",
  });
});

test.each([
  [{ HOST: "0.0.0.0", PORT: "8080" }, { url: "http://localhost:8080" }],
  [{ HOST: "::1" }, { url: "http://[::1]:3000" }],
  [{ PORT: "80" }, { url: "http://127.0.0.1" }],
  [{ BITACORA_URL: "https://Rol.example.org:443/" }, { url: "https://rol.example.org" }],
  [
    { SMTP_URL: "smtp://127.0.0.1:25" },
    { mail: { url: "smtp://127.0.0.1:25", from: "Bitácora <bitacora@localhost>" } },
  ],
  [
    { SMTP_URL: "smtp://localhost", BITACORA_URL: "https://example.org" },
    { mail: { from: "Bitácora <bitacora@example.org>" } },
  ],
  [{ SMTP_URL: "smtps://rol%40example.org:p%23ss@localhost" }, { mail: { from: "Bitácora <rol@example.org>" } }],
  [
    { SMTP_URL: "smtp://localhost", BITACORA_MAIL_FROM: "Mesa <a@example.org>" },
    { mail: { from: "Mesa <a@example.org>" } },
  ],
  [{ DATABASE_URL: "postgresql://rol:p%23ss@db:5433/rol" }, { databaseUrl: "postgresql://rol:p%23ss@db:5433/rol" }],
  [{ DATABASE_URL: "postgres:///rol?host=/run/postgresql" }, { databaseUrl: "postgres:///rol?host=/run/postgresql" }],
  [
    { BITACORA_DATA: '"/srv/mi partida"\r', PORT: "'8080'" },
    { dataFolder: resolve("/srv/mi partida"), port: 8080 },
  ],
  [{ BITACORA_DATA: "~/rol" }, { dataFolder: resolve(homedir(), "rol") }],
  [{ BITACORA_RATE_LIMITS: "OFF" }, { rateLimits: false }],
])("%j gives %j", (variables, expected) => expect(readSettings(variables)).toMatchObject(expected));

test.each([
  ["PORT", "http"],
  ["PORT", "0"],
  ["PORT", "65536"],
  ["PORT", "80.5"],
  ["HOST", "http://localhost"],
  ["HOST", "localhost:3000"],
  ["HOST", "my host"],
  ["BITACORA_URL", "rol.example.org"],
  ["BITACORA_URL", "ftp://rol.example.org"],
  ["BITACORA_URL", "https://example.org/rol"],
  ["BITACORA_RATE_LIMITS", "no"],
  ["SMTP_URL", "mail.example.org:587"],
  ["SMTP_URL", "https://mail.example.org"],
  ["SMTP_URL", "smtp://user:pass#word@mail.example.org"],
  ["BITACORA_MAIL_FROM", "Bitácora"],
  ["DATABASE_URL", "mysql://localhost/rol"],
  ["DATABASE_URL", "postgres://localhost"],
  ["DATABASE_URL", "postgres://rol:12/34@localhost/rol"],
  ["DATABASE_URL", "postgres://rol:pass#word@localhost/rol"],
  ["BITACORA_LOG", "loud"],
])("%s=%s is refused in one line that names it", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(SetupError);
  expect(read).toThrow(new RegExp(`^${name} [^\\n;]+$`));
});
