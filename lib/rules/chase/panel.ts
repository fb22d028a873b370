import { projectStatus } from "../game/project";
import { Standpoint } from "../game/situation";
import type { ButtonsAt, StagePanel, StageRow, Track } from "../game/stage-view";
import type { Viewpoint, World } from "../game/world";
import { common } from "../phrase";
import type { Runner } from "./state";

export function chasePanel(world: World, viewpoint: Viewpoint, buttonsAt: ButtonsAt): StagePanel | null {
  const { chase } = world.stage;
  if (!chase) return null;
  const situation = new Standpoint(world, viewpoint, null);

  const rows = chase.runners.map(({ figure: id, role, vehicle, moved }): StageRow => {
    const figure = situation.figure(id);
    const { meters, conditions } = projectStatus(world, figure, viewpoint);
    return {
      figure: id,
      name: figure.name,
      side: common(`chase.roles.${role}`),
      current: !moved,
      hidden: false,
      meters,
      conditions: [...conditions, common(vehicle ? "chase.inVehicle" : "chase.onFoot")],
      buttons: buttonsAt(id),
    };
  });
  return {
    id: "chase",
    title: common("chase.title"),
    status: [common("chase.turn", { turn: chase.turn })],
    rows,
    track: trackOf(chase.runners, (id) => situation.figure(id).name),
    buttons: buttonsAt(null),
    waitingOn: rows.filter(({ current }) => current).map(({ figure }) => figure),
  };
}

function trackOf(runners: readonly Runner[], nameOf: (id: string) => string): Track {
  const ordered = [...runners].sort((a, b) => a.position - b.position);
  const origin = ordered[0]?.position ?? 0;
  const marks = ordered.map(({ figure, position }) => ({ figure, name: nameOf(figure), position: position - origin }));
  const places = [...new Set(marks.map(({ position }) => position))];
  const gaps = places.slice(1).map((to, index) => {
    const from = places[index] ?? 0;
    return { from, to, label: common("chase.gap", { points: to - from }) };
  });
  return { length: places.at(-1) ?? 0, marks, gaps };
}
