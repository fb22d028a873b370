import type { Seat } from "./seat";

export const EVERYONE = "everyone";

/** Everyone who can see the scene, or the players of some characters. GMs are always included. */
export type Audience = typeof EVERYONE | readonly string[];

export function readAudience(stored: string): Audience {
  return stored === EVERYONE ? EVERYONE : stored.split(" ").filter(Boolean);
}

export function storeAudience(audience: Audience): string {
  return audience === EVERYONE ? EVERYONE : [...new Set(audience)].sort().join(" ");
}

export function reaches(audience: Audience, seat: Seat): boolean {
  return audience === EVERYONE || seat.role === "gm" || audience.some((id) => seat.characterIds.includes(id));
}

export function covers(outer: Audience, inner: Audience): boolean {
  return outer === EVERYONE || (inner !== EVERYONE && inner.every((id) => outer.includes(id)));
}

export function union(first: Audience, second: Audience): Audience {
  return first === EVERYONE || second === EVERYONE ? EVERYONE : [...first, ...second];
}

export function intersection(first: Audience, second: Audience): Audience {
  if (first === EVERYONE) return second;
  return second === EVERYONE ? first : first.filter((id) => second.includes(id));
}
