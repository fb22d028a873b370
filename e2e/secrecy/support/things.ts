import { ACCOUNTS, PLAYERS } from "../viewers";

/** Something with an id. The rows that aim at its kind are tried on it, and the id itself counts as a secret. */
export interface Thing {
  kind: string;
  id: string;
  /** By default everyone if it was staged, and those who know the secret if it was planted. */
  seenBy?: string[];
  /** Who may be told its id, if they are more than those who see it. */
  idKnownTo?: string[];
  /** Who wrote it, or plays it. */
  owner?: string;
  gm?: string;
  players?: string[];
  /** Rows that must show its id to all who see it. */
  shownAt?: string[];
  /** What a row needs besides the id, such as `sceneId`. */
  [more: string]: unknown;
}

export function thing(kind: string, { id, sceneId }: { id: string; sceneId?: string }, more = {}): Thing {
  return { kind, id, sceneId, gm: "gm", players: PLAYERS, ...more };
}

/** A value that the product chose, to be looked for. No row aims at it. */
export function value(id: string, more = {}): Thing {
  return thing("value", { id }, more);
}

// Who may use a row, of those who see its thing.
export const signedIn = () => ACCOUNTS;
export const itsGm = ({ gm }: Thing) => [gm];
export const itsOwner = ({ owner }: Thing) => [owner];
export const itsOwnerOrGm = ({ owner, gm }: Thing) => [owner, gm];
export const itsTable = ({ players, gm }: Thing) => [...players, gm];
