import { homedir } from "node:os";
import { resolve } from "node:path";
import { unescape } from "node:querystring";
import { z } from "zod";

export interface MailServer {
  url: string;
  from: string;
}

export interface Settings {
  host: string;
  port: number;
  dataFolder: string;
  /** PostgreSQL's address. Without it the database is SQLite, in the data folder. */
  databaseUrl: string | undefined;
  /** The public address: an origin, with no slash at its end. */
  url: string;
  rateLimits: boolean;
  trustProxy: boolean;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Without it the site sends no mail. */
  mail: MailServer | undefined;
}

/** Something that the operator must mend before the site can run. Its message is one line. */
export class SetupError extends Error {}

const HOST_FORM = "must be a host name or an IP address, with no scheme or port";
const PORT_RANGE = "must be a whole number from 1 to 65535";
const SENDER = /^(?:[^\s<>@]+@[^\s<>@]+|[^<>\p{Cc}]*<[^\s<>@]+@[^\s<>@]+>)$/u;
const onOrOff = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["on", "off"], 'must be "on" or "off"'));

const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
// A password with a bare / or # in it would be read as part of the name, and then printed.
const databaseUrl = z
  .string()
  .refine(
    (url) => /^postgres(ql)?:\/\/[^/?#]*\/[^/?#@]+(\?[^#]*)?$/.test(url) && URL.canParse(url),
    "must be an address such as postgres://user:password@localhost/bitacora, with symbols in the password %-encoded",
  );

const environment = z.object({
  HOST: z
    .string()
    .refine((host) => /^[\w.:-]+$/.test(host) && URL.canParse(listeningOrigin(host, 1)), HOST_FORM)
    .default("127.0.0.1"),
  PORT: z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(1, PORT_RANGE).max(65535, PORT_RANGE).default(3000),
  BITACORA_DATA: z.string().default("./data"),
  BITACORA_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://rol.example.org", abort: true })
    .refine((url) => new URL(url).pathname === "/", "must have no path: give the site a host name of its own")
    .optional(),
  BITACORA_RATE_LIMITS: onOrOff.default("on"),
  BITACORA_TRUST_PROXY: onOrOff.default("off"),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error:
        "must be an address such as smtps://user:password@mail.example.org, with symbols in the password %-encoded",
    })
    .optional(),
  BITACORA_MAIL_FROM: z.string().regex(SENDER, 'must be a sender such as "Bitácora <rol@example.org>"').optional(),
  DATABASE_URL: databaseUrl.optional(),
  BITACORA_LOG: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS, "must be debug, info, warn or error")).default("info"),
});

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.keys(environment.shape).map((name) => [name, unquoted(variables[name] ?? "") || undefined]);
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = new Set(parsed.error.issues.map((issue) => `${issue.path.join("")} ${issue.message}`));
    throw new SetupError([...faults].join("; "));
  }
  const { HOST, PORT, BITACORA_DATA, BITACORA_URL, BITACORA_RATE_LIMITS, BITACORA_TRUST_PROXY } = parsed.data;
  const { SMTP_URL, BITACORA_MAIL_FROM, DATABASE_URL, BITACORA_LOG } = parsed.data;
  const url = new URL(BITACORA_URL ?? listeningOrigin(HOST, PORT));
  return {
    host: HOST,
    port: PORT,
    dataFolder: resolve(BITACORA_DATA.replace(/^~(?=$|[/\\])/, homedir)),
    databaseUrl: DATABASE_URL,
    url: url.origin,
    logLevel: BITACORA_LOG,
    rateLimits: BITACORA_RATE_LIMITS === "on",
    trustProxy: BITACORA_TRUST_PROXY === "on",
    mail: SMTP_URL ? { url: SMTP_URL, from: BITACORA_MAIL_FROM ?? defaultSender(new URL(SMTP_URL), url) } : undefined,
  };
}

/** Docker's --env-file and Windows' `set` keep the quotes that a shell would take off. */
function unquoted(value: string): string {
  return value
    .trim()
    .replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2")
    .trim();
}

/** Most providers send only as the mailbox that signs in. */
function defaultSender(smtp: URL, site: URL): string {
  const user = unescape(smtp.username);
  const domain = /^[\d.]+$|^\[/.test(site.hostname) ? "localhost" : site.hostname;
  return `Bitácora <${user.includes("@") ? user : `bitacora@${domain}`}>`;
}

let current: Settings | undefined;

export function settings(): Settings {
  return (current ??= readSettings(process.env));
}

export function publicUrl(path: string): string {
  return settings().url + path;
}

/** An address at which this machine reaches the server. */
export function listeningOrigin(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}
