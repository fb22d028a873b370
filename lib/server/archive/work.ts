import type { Role } from "@/lib/policy/seat";
import type { Campaign } from "@/lib/server/db/client";
import { flaw } from "./read/flaws";
import type { Ids } from "./read/ids";
import type { Ledger } from "./read/ledger";

/** In place of a request's fingerprint: no request here made the row, so none is a retry of it. */
export const IMPORTED = "imported";

/** What an import has learnt from the records so far. Ids are the new ones. */
export class Work {
  readonly names = new Map<string, string>();
  readonly roles = new Map<string, Role>();
  readonly sheetRevisions = new Map<string, number>();
  readonly scenes = new Map<string, { kind: string; lastSeq: number }>();
  readonly sceneOfPost = new Map<string, string>();
  /** By their entries in the ledger. */
  readonly calls = new Map<number, string>();
  private readonly seen = new Set<string>();

  constructor(
    readonly campaign: Campaign,
    readonly ids: Ids,
    readonly ledger: Ledger,
  ) {}

  once(field: string, ...value: unknown[]): void {
    const key = [field, ...value].join(" ");
    if (this.seen.has(key)) flaw("archiveRepeated", field);
    this.seen.add(key);
  }

  /** Takes a place in a scene, which its posts, rolls and calls share. */
  place(sceneId: string, seq: number): number {
    this.once("place", sceneId, seq);
    const scene = this.scenes.get(sceneId);
    if (scene) scene.lastSeq = Math.max(scene.lastSeq, seq);
    return seq;
  }
}
