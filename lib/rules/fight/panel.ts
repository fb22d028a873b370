import { projectStatus, seesNumbers } from "../game/project";
import { isHidden } from "../game/sight";
import { Standpoint } from "../game/situation";
import type { ButtonsAt, StagePanel, StageRow } from "../game/stage-view";
import type { Viewpoint, World } from "../game/world";
import { common, figuresNamedIn, nameOf } from "../phrase";
import { rulesInForce } from "../resolve";
import type { Participant } from "./state";

export function fightPanel(world: World, viewpoint: Viewpoint, buttonsAt: ButtonsAt): StagePanel | null {
  const { fight } = world.stage;
  const rules = rulesInForce(world.rules).system.game.fight;
  if (!fight || !rules) return null;
  const situation = new Standpoint(world, viewpoint, null);
  const inView = (id: string): boolean => viewpoint.gm || !isHidden(world.stage, id);

  const rowOf = ({ figure: id, side, hidden, turn, initiative }: Participant): StageRow => {
    const figure = situation.figure(id);
    const own = projectStatus(world, figure, viewpoint);
    const added = rules.status?.(situation, figure) ?? { meters: [], conditions: [] };
    const numbers = seesNumbers(viewpoint, figure);
    const score = numbers ? initiative?.[0] : undefined;
    return {
      figure: id,
      name: figure.name,
      side: common(`fight.sides.${side}`),
      current: turn === "acting",
      hidden,
      meters: [...own.meters, ...(numbers ? added.meters : [])],
      conditions: [
        ...own.conditions,
        ...added.conditions.filter((condition) => figuresNamedIn(condition).every(inView)),
        ...(score === undefined ? [] : [common("fight.initiative", { score })]),
      ],
      buttons: buttonsAt(id),
    };
  };

  const rows = fight.participants.filter(({ hidden }) => viewpoint.gm || !hidden).map(rowOf);
  const acting = rows.filter(({ current }) => current).map(({ figure }) => figure);
  const names = acting.map((id) => nameOf(situation.figure(id)));
  const rolling = fight.participants.some(({ rolling, hidden }) => rolling && !hidden);
  const beforeRounds = rolling ? "fight.rollingInitiative" : "fight.noInitiative";
  const lacksFoes = viewpoint.gm && !fight.participants.some(({ side }) => side === "foes");
  return {
    id: "fight",
    title: common("fight.title"),
    status: [
      fight.round === 0 ? common(beforeRounds) : common("fight.round", { round: fight.round }),
      ...(names.length > 0 ? [common("fight.turnOf", { names })] : []),
      ...fight.freeSides.map((side) => common("fight.sideIsFree", { side: common(`fight.sides.${side}`) })),
      ...(lacksFoes ? [common("fight.noFoes", { action: common("fight.actions.add") })] : []),
    ],
    rows,
    track: null,
    buttons: buttonsAt(null),
    waitingOn: [
      ...acting.filter((id) => !rules.heldUp?.(situation, id)),
      ...(rules.waitingOn?.(situation) ?? []).filter(inView),
    ],
  };
}
