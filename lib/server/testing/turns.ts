import { afterEach, beforeEach, vi } from "vitest";
import { absenceInput, declareAbsence } from "@/lib/server/absences/commands";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { parseInput } from "@/lib/server/input";
import { getHome } from "@/lib/server/turns/home";
import { getWaiting } from "@/lib/server/turns/views";

/** Stops the clock in each of a file's tests. What it returns moves it on, and gives the new time. */
export function holdClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
  afterEach(() => void vi.useRealTimers());
  return (hours = 1) => {
    vi.setSystemTime(Date.now() + hours * 3_600_000);
    return new Date();
  };
}

/** Whom a scene waits on, in words. */
export async function awaited(viewer: Viewer, sceneId: string) {
  const { waiting } = await getWaiting(viewer, sceneId);
  return waiting.map(({ character, gm }) => (character ? `${gm ? "GM for " : ""}${character.name}` : "GM"));
}

export async function dutiesIn(viewer: Viewer, campaignId: string) {
  return (await getHome(viewer)).duties.filter(({ campaign }) => campaign.id === campaignId);
}

export async function goAway(player: Viewer, campaignId: string, terms = {}) {
  return declareAbsence(player, campaignId, parseInput(absenceInput, terms));
}
