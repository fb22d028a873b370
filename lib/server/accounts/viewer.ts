import { Refusal } from "@/lib/refusal";

export interface Person {
  id: string;
  name: string;
  admin: boolean;
}

/** Whoever is asking: null for a guest. */
export type Viewer = Person | null;

export const PERSON_FIELDS = { id: true, name: true, admin: true } as const;

export function signedIn(viewer: Viewer): Person {
  if (!viewer) throw new Refusal("unauthenticated", "signInRequired");
  return viewer;
}
