import type { Game } from "../game/contract";
import { shrapnel, suppress, suppressEntering } from "./actions/area-fire";
import { reload, shoot, strike } from "./actions/attacks";
import { endChase, leaveChase, nextChaseTurn, startChase } from "./actions/chase-control";
import { passDays, setDistance, setHealth, setRounds, wound } from "./actions/gm";
import { assistedHealing, catchBreath, firstAid } from "./actions/healing";
import { manoeuvre } from "./actions/manoeuvre";
import { psionics, skillCheck } from "./actions/skill-checks";
import { takingTurn } from "./actions/turn";
import { fightRules } from "./fight";
import { cannotAct, statusOf } from "./health";
import { present } from "./present";
import { READY_MADE } from "./ready-made";
import { adapt, checkOf } from "./rolls";
import { SECTIONS, warnings, type Sheet } from "./sheet";
import { findSkill, scoresOf } from "./skills";
import { apply, INITIAL_STATE, type State } from "./state";

export const game: Game<Sheet, State> = {
  sheet: { sections: SECTIONS, warnings, present, readyMade: READY_MADE },
  initialState: INITIAL_STATE,
  apply,
  status: statusOf,
  actions: [
    ...[skillCheck, takingTurn(psionics)],
    ...[shoot, strike, suppress].map(takingTurn),
    ...[suppressEntering, takingTurn(shrapnel), takingTurn(reload)],
    ...[manoeuvre, startChase, nextChaseTurn, leaveChase, endChase],
    ...[takingTurn(firstAid), assistedHealing, catchBreath],
    ...[wound, setHealth, setRounds, setDistance, passDays],
  ],
  fight: fightRules,
  scores: scoresOf,
  check(figure, score, settings) {
    const skill = findSkill(figure.sheet, score);
    return skill && checkOf(figure, skill, settings);
  },
  adapt,
  cannotAct,
};
