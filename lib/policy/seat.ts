import type { Halt } from "./state";

export const ROLES = ["gm", "player", "reader"] as const;
export type Role = (typeof ROLES)[number];

/** A viewer's place at one campaign's table. Every permission question starts from one. */
export interface Seat {
  accountId: string | null;
  /** Null for a guest and for an outsider, administrators and former members included. */
  role: Role | null;
  characterIds: readonly string[];
  /** While play is not going on. It limits what the seat may write, and never what it sees. */
  halt?: Halt | null;
}

export const GUEST_SEAT: Seat = { accountId: null, role: null, characterIds: [] };

export function isGm(seat: Seat): boolean {
  return seat.role === "gm";
}

export function plays({ role }: Pick<Seat, "role">): boolean {
  return role === "gm" || role === "player";
}

/** Writing something gives sight of it only while its writer belongs to the campaign. */
export function isMemberAccount(seat: Seat, accountId: string): boolean {
  return seat.role !== null && seat.accountId === accountId;
}
