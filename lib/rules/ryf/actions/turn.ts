import { participantOf } from "../../fight/state";
import { END_TURN_FIELD, endTurnAfterAction, holdsTurn, outOfTurn } from "../../fight/turns";
import { nameOf } from "../../phrase";
import { fightRules } from "../fight";
import { hasActed, type StandingChange } from "../standing";
import type { RyfAction, RyfPlay } from "../types";
import { say } from "../words";
import { requireConscious } from "./attempt";

/** R25: in a fight, this action waits for the actor's turn, and ends it unless told not to. */
export function takingTurn(action: RyfAction): RyfAction {
  return {
    ...action,
    fields: (situation) => [...(action.fields?.(situation) ?? []), ...(holdsTurn(situation) ? [END_TURN_FIELD] : [])],
    run(play, values) {
      requireConscious(play);
      play.forbid(outOfTurn(play, "R25"));
      countAction(play);
      action.run(play, values);
      if (values.endTurn) endTurnAfterAction(play, fightRules);
    },
  };
}

/** The game sets no number of actions in a turn, so any after the first is the GM's to allow. */
function countAction(play: RyfPlay): void {
  const { stage, actor } = play;
  if (!stage.fight || !participantOf(stage, actor.id)) return;
  if (hasActed(stage, actor.id) && !play.gm) {
    play.needApproval();
    play.say(say("lines.actsAgain", { name: nameOf(actor) }));
  }
  const change: StandingChange = { type: "acts", round: stage.fight.round };
  play.cost(null, { type: "fight.extra", figure: actor.id, change });
}
