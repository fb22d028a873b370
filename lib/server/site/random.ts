import { createHash, randomBytes, randomInt } from "node:crypto";

// Lower case only, because SQLite's LIKE, which audiences are matched with, ignores case.
const ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz";

export function randomText(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** Opaque: it tells nothing of time or order. */
export function newId(): string {
  return randomText(20);
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString("hex");
}

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
