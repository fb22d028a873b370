import type { Change, Json, Stage } from "../game/world";
import type { FightRules } from "./contract";

export const SIDES = ["party", "foes"] as const;

export type Side = (typeof SIDES)[number];

export interface Participant {
  figure: string;
  side: Side;
  hidden: boolean;
  /** Null until it is rolled. The first number is the score, and the rest break ties. */
  initiative: number[] | null;
  /** Its initiative is rolled, and waits for a decision. */
  rolling?: boolean;
  /** In this round. */
  turn: "waiting" | "acting" | "done";
  /** The system's own. */
  extra: Json;
}

export interface Fight {
  /** 0 until initiative is rolled. */
  round: number;
  /** In order of initiative. */
  participants: Participant[];
  /** Their members all take their turns at once, from the start of each round. */
  freeSides: Side[];
}

export type FightChange =
  | { type: "fight.start" }
  | { type: "fight.end" }
  /** Numbered, so that a round opened both by a paused action and by the GM is one round. */
  | { type: "fight.round"; round: number }
  | { type: "fight.free"; side: Side; free: boolean }
  | { type: "fight.join"; figure: string; side: Side; hidden: boolean }
  | { type: "fight.leave"; figure: string }
  | { type: "fight.reveal"; figure: string }
  | { type: "fight.rolling"; figure: string }
  | { type: "fight.initiative"; figure: string; rank: number[] }
  /** It names its round, which then stands even if the action that opened it is voided. */
  | { type: "fight.turn"; figure: string; turn: Participant["turn"]; round: number }
  | { type: "fight.extra"; figure: string; change: Change };

export function participantOf({ fight }: Stage, id: string): Participant | undefined {
  return fight?.participants.find(({ figure }) => figure === id);
}

export function applyToFight(fight: Fight | null, change: FightChange, rules: FightRules | undefined): Fight | null {
  if (change.type === "fight.start") return fight ?? { round: 0, participants: [], freeSides: [] };
  if (!fight || change.type === "fight.end") return null;
  if (change.type === "fight.free") {
    const others = fight.freeSides.filter((side) => side !== change.side);
    return { ...fight, freeSides: change.free ? [...others, change.side] : others };
  }
  if (change.type === "fight.round") return atStartOf(change.round, fight);
  const current = change.type === "fight.turn" && change.round > fight.round ? atStartOf(change.round, fight) : fight;
  return { ...current, participants: applyToParticipants(current.participants, change, rules) };
}

function atStartOf(round: number, fight: Fight): Fight {
  return { ...fight, round, participants: fight.participants.map((one) => ({ ...one, turn: "waiting" })) };
}

function applyToParticipants(
  participants: Participant[],
  change: Extract<FightChange, { figure: string }>,
  rules: FightRules | undefined,
): Participant[] {
  const { figure } = change;
  const present = participants.find((participant) => participant.figure === figure);
  const update = (changes: Partial<Participant>): Participant[] =>
    participants.map((participant) => (participant === present ? { ...participant, ...changes } : participant));

  switch (change.type) {
    case "fight.join": {
      const { side, hidden } = change;
      if (present) return participants;
      return [...participants, { figure, side, hidden, initiative: null, turn: "waiting", extra: null }];
    }
    case "fight.leave":
      return participants.filter((participant) => participant !== present);
    case "fight.reveal":
      return update({ hidden: false });
    case "fight.rolling":
      return update({ rolling: true });
    case "fight.initiative":
      return update({ initiative: change.rank, rolling: false }).sort(byInitiative);
    case "fight.turn":
      return update({ turn: change.turn });
    case "fight.extra":
      return update({ extra: rules?.applyExtra?.(present?.extra ?? null, change.change) ?? null });
  }
}

function byInitiative({ initiative: a }: Participant, { initiative: b }: Participant): number {
  if (!a || !b) return Number(!a) - Number(!b);
  const places = Array.from({ length: Math.max(a.length, b.length) }, (_, place) => (b[place] ?? 0) - (a[place] ?? 0));
  return places.find((difference) => difference !== 0) ?? 0;
}
