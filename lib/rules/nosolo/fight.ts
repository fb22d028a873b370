import type { FightRules } from "../fight/contract";
import { participantOf } from "../fight/state";
import { changeFight, participantsOf } from "../fight/turns";
import type { Change } from "../game/world";
import { nameOf, type Phrase } from "../phrase";
import { canAct } from "./condition";
import { sayWhatIsLeft } from "./deeds";
import { threatening } from "./engagement";
import { applyToFooting, footingOf, type FootingChange } from "./footing";
import { rollInitiative } from "./initiative";
import { cannotReact, heldUp, interrupterOf } from "./opportunity";
import type { Reading } from "./reading";
import { rescuesUnderWay, undecided } from "./rescue";
import type { Sheet } from "./sheet";
import type { State } from "./state";
import type { Fighter, NosoloSituation } from "./types";
import { say } from "./words";

export function fightRulesOf(reading: Reading): FightRules<Sheet, State> {
  return {
    initiative: (play, figures) => rollInitiative(reading, play, figures),
    takesTurn: (figure) => canAct(reading, figure),
    startTurn(play, figure) {
      const change: FootingChange = { type: "turnStarts" };
      changeFight(play, { type: "fight.extra", figure: figure.id, change });
      reading.health.startTurn?.(play, figure);
    },
    leave: (play, figure) => reading.health.leaveFight?.(play, figure),
    applyExtra: applyToFooting,
    status: (situation, figure) => ({ meters: [], conditions: conditionsOf(reading, situation, figure) }),
    heldUp,
    cannotPay(situation, { figure, change }: Change & { figure: string; change: FootingChange }) {
      return change.type === "reacts" ? cannotReact(reading, situation, figure, change.round) : null;
    },
    waitingOn(situation) {
      const offered = participantsOf(situation).flatMap(({ figure }) => interrupterOf(situation, figure) ?? []);
      const asked = rescuesUnderWay(situation).flatMap((victim) => undecided(situation, victim));
      return [...offered, ...asked].map(({ id }) => id);
    },
  };
}

function conditionsOf(reading: Reading, situation: NosoloSituation, figure: Fighter): Phrase[] {
  if (!canAct(reading, figure)) return [];
  const { deeds, stances } = footingOf(situation.stage, figure.id);
  const foes = threatening(reading, situation, figure.id).map(nameOf);
  const interrupter = interrupterOf(situation, figure.id);
  return [
    ...(participantOf(situation.stage, figure.id)?.turn === "acting" ? [sayWhatIsLeft(deeds)] : []),
    ...stances.map((stance) => say(`stances.${stance}`)),
    ...(foes.length > 0 ? [say("status.engaged", { names: foes })] : []),
    ...(interrupter ? [say("status.interrupted", { name: nameOf(interrupter) })] : []),
  ];
}
