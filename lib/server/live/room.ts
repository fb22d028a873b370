import type { SceneEvent } from "@/lib/live";
import type { Seat } from "@/lib/policy/seat";
import { listenForChanges } from "@/lib/server/db/changes";
import { db } from "@/lib/server/db/client";
import { logFailure } from "@/lib/server/site/log";
import { sightsOf } from "./sights";
import { type Snapshot, takeSnapshot } from "./snapshot";

/** Up to this many with one sight fetch the page at once. */
export const CROWD = 12;
// Guests share one kept page, and anyone signed in has theirs drawn.
const SPREAD_MS_EACH = { guest: 2, signedIn: 30 };

/** One open stream. */
export interface Watcher {
  accountId: string | null;
  stillSignedIn(): Promise<boolean>;
  /** Those who are told the same are given the same object. */
  tell(event: SceneEvent): void;
  /** `denied` when it has lost access, and otherwise it should connect again. */
  end(reason?: "denied"): void;
}

const rooms = new Map<string, Room>();

/** Returns the way to leave. */
export function enterRoom(campaignId: string, sceneId: string, watcher: Watcher): () => void {
  const room = rooms.get(sceneId) ?? new Room(campaignId, sceneId);
  rooms.set(sceneId, room);
  room.enter(watcher);
  return () => room.leave(watcher);
}

/** All who watch one scene in this process. After a write it is read once for each sight, and told only if it differs. */
class Room {
  /** Each with what it was last told. */
  private readonly watchers = new Map<Watcher, Snapshot | null>();
  private latest = { version: -1, bySight: new Map<string, Snapshot>() };
  private queue = Promise.resolve();
  private readonly queued = new Set<string>();
  private readonly stopListening: () => void;

  constructor(
    campaignId: string,
    private readonly sceneId: string,
  ) {
    this.stopListening = listenForChanges({
      campaignId,
      campaignChanged: () => this.soon("update"),
      siteChanged: () => this.soon("dropSignedOut"),
    });
  }

  enter(watcher: Watcher): void {
    this.watchers.set(watcher, null);
    this.soon("update");
  }

  leave(watcher: Watcher): void {
    if (!this.watchers.delete(watcher) || this.watchers.size > 0) return;
    this.stopListening();
    rooms.delete(this.sceneId);
  }

  /** One job at a time, and one for any number of calls that come while it waits. */
  private soon(job: "update" | "dropSignedOut"): void {
    if (this.queued.has(job)) return;
    this.queued.add(job);
    this.queue = this.queue
      .then(() => (this.queued.delete(job) && this.watchers.size > 0 ? this[job]() : undefined))
      .catch((error: unknown) => {
        logFailure("A live update failed", error);
        for (const watcher of this.watchers.keys()) watcher.end();
      });
  }

  private async dropSignedOut(): Promise<void> {
    // Asked together, so that Prisma makes one query of them.
    await Promise.all([...this.watchers.keys()].map(async (one) => (await one.stillSignedIn()) || one.end("denied")));
  }

  private async update(): Promise<void> {
    const { campaign, ...scene } = await db().scene.findUniqueOrThrow({
      where: { id: this.sceneId },
      include: { campaign: true },
    });
    if (campaign.version !== this.latest.version) {
      this.latest = { version: campaign.version, bySight: new Map() };
      await this.dropSignedOut();
    }
    const present = [...this.watchers.keys()];
    if (present.length === 0) return;
    const seatOf = await sightsOf(campaign, scene);
    const sights = new Map<string, { seat: Seat; watchers: Watcher[] }>();
    for (const watcher of present) {
      const seat = seatOf(watcher.accountId);
      const key = JSON.stringify(seat);
      if (!seat) watcher.end("denied");
      else if (!sights.get(key)?.watchers.push(watcher)) sights.set(key, { seat, watchers: [watcher] });
    }
    for (const [key, { seat, watchers }] of sights) {
      const snapshot = this.latest.bySight.get(key) ?? (await takeSnapshot({ campaign, scene, seat }));
      this.latest.bySight.set(key, snapshot);
      this.tell(watchers, snapshot);
    }
  }

  private tell(watchers: Watcher[], now: Snapshot): void {
    const crowd = watchers.length > CROWD ? watchers : [];
    const spreadMs = crowd.reduce((sum, { accountId }) => sum + SPREAD_MS_EACH[accountId ? "signedIn" : "guest"], 0);
    const events = new Map<Snapshot | null, SceneEvent>();
    for (const watcher of watchers) {
      const before = this.watchers.get(watcher);
      if (before === undefined || before?.stamp === now.stamp) continue;
      const event = events.get(before) ?? {
        ...now,
        posts: before ? now.posts.filter(({ id }) => !before.posts.some((known) => known.id === id)) : [],
        spreadMs,
      };
      events.set(before, event);
      this.watchers.set(watcher, now);
      watcher.tell(event);
    }
  }
}
