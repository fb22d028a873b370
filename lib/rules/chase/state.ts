import type { Stage } from "../game/world";

export type Role = "quarry" | "pursuer";

export interface Runner {
  figure: string;
  role: Role;
  vehicle: boolean;
  /** In chase points, from where the pursuers began. */
  position: number;
  /** In this turn. */
  moved: boolean;
}

export interface Chase {
  turn: number;
  runners: Runner[];
}

export type ChaseChange =
  | { type: "chase.start" }
  | { type: "chase.end" }
  | { type: "chase.turn" }
  | { type: "chase.join"; figure: string; role: Role; vehicle: boolean; position: number }
  | { type: "chase.leave"; figure: string }
  | { type: "chase.moved"; figure: string }
  | { type: "chase.advance"; figure: string; points: number };

export function runnerOf({ chase }: Stage, id: string): Runner | undefined {
  return chase?.runners.find(({ figure }) => figure === id);
}

/** How far the quarry is ahead. It is 0 or less once the pursuer has caught up. */
export function gapBetween(one: Runner, other: Runner): number {
  return one.role === "quarry" ? one.position - other.position : other.position - one.position;
}

export function applyToChase(chase: Chase | null, change: ChaseChange): Chase | null {
  if (change.type === "chase.start") return { turn: 1, runners: [] };
  if (!chase || change.type === "chase.end") return null;
  if (change.type === "chase.turn") return nextTurn(chase);

  const others = chase.runners.filter(({ figure }) => figure !== change.figure);
  const update = (changed: (runner: Runner) => Partial<Runner>): Chase => ({
    ...chase,
    runners: chase.runners.map((runner) => (others.includes(runner) ? runner : { ...runner, ...changed(runner) })),
  });
  switch (change.type) {
    case "chase.join": {
      const { figure, role, vehicle, position } = change;
      return { ...chase, runners: [...others, { figure, role, vehicle, position, moved: false }] };
    }
    case "chase.leave":
      // It takes both a quarry and a pursuer.
      return new Set(others.map(({ role }) => role)).size < 2 ? null : turnIfAllMoved({ ...chase, runners: others });
    case "chase.moved":
      return turnIfAllMoved(update(() => ({ moved: true })));
    case "chase.advance":
      return update(({ position }) => ({ position: position + change.points }));
  }
}

function turnIfAllMoved(chase: Chase): Chase {
  return chase.runners.every(({ moved }) => moved) ? nextTurn(chase) : chase;
}

function nextTurn({ turn, runners }: Chase): Chase {
  return { turn: turn + 1, runners: runners.map((runner) => ({ ...runner, moved: false })) };
}
