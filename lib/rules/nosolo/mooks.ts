// D35
import { nameOf } from "../phrase";
import type { SharedChange } from "./state";
import type { Fighter, NosoloPlay } from "./types";
import { say } from "./words";

export function areMooks({ npc, sheet }: Fighter): boolean {
  return npc && sheet.mooks > 0;
}

export function mooksStanding({ sheet, state }: Fighter): number {
  return Math.max(0, sheet.mooks - state.mooksFelled);
}

export function fellMooks(play: NosoloPlay, group: Fighter, count: number): void {
  play.effect(group.id, { type: "mooksFall", count } satisfies SharedChange);
  play.say(say("lines.mooksFall", { name: nameOf(group), count, left: mooksStanding(play.figure(group.id)) }));
}
