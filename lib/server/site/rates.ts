import { Refusal } from "@/lib/refusal";

export interface Rate {
  /** Names it in the message. */
  of: string;
  limit: number;
  minutes: number;
}

/** Rare and worth guessing at, so each is counted in the database. */
export const ATTEMPT_RATES = {
  // The tight limit is for one address, so that a stranger's guesses do not lock the owner out.
  passwordFromAddress: { of: "passwords", limit: 10, minutes: 15 },
  password: { of: "passwords", limit: 100, minutes: 60 },
  signInAddress: { of: "signIns", limit: 200, minutes: 15 },
  signUpAddress: { of: "signUps", limit: 100, minutes: 60 },
  mailFromAddress: { of: "mails", limit: 30, minutes: 60 },
  mailToRecipient: { of: "mails", limit: 5, minutes: 60 },
  importArchive: { of: "imports", limit: 20, minutes: 60 },
  exportArchive: { of: "downloads", limit: 60, minutes: 60 },
  uploadImage: { of: "images", limit: 300, minutes: 24 * 60 },
} satisfies Record<string, Rate>;

/** Too frequent for a write each, so they are counted in memory and shared in batches. */
export const TRAFFIC_RATES = {
  request: { of: "requests", limit: 3000, minutes: 1 },
  write: { of: "writes", limit: 300, minutes: 1 },
  search: { of: "searches", limit: 120, minutes: 1 },
  tool: { of: "tools", limit: 300, minutes: 1 },
  ledger: { of: "ledgers", limit: 120, minutes: 1 },
  download: { of: "downloads", limit: 60, minutes: 10 },
} satisfies Record<string, Rate>;

export function refuseRate({ of, limit, minutes }: Rate, resetAt: number): never {
  const seconds = Math.max(1, Math.ceil((resetAt - Date.now()) / 1000));
  throw new Refusal("tooMany", "rateLimited", { of, limit, minutes, seconds, wait: Math.ceil(seconds / 60) });
}

/** The header that goes with a refusal, if waiting will mend it. */
export function retryAfter({ code, values }: Refusal): Record<string, string> {
  return code === "rateLimited" ? { "Retry-After": String(values.seconds) } : {};
}
