import type { FightRules } from "../fight/contract";
import { nameOf } from "../phrase";
import { cannotAct } from "./health";
import { checkOf } from "./rolls";
import type { Sheet } from "./sheet";
import { standardSkill } from "./skills";
import { applyToStanding, distanceOf } from "./standing";
import type { RyfChange, State } from "./state";
import type { RyfFigure, RyfPlay } from "./types";
import { say } from "./words";

export const fightRules: FightRules<Sheet, State> = {
  /** R25 */
  initiative: (play, figures) =>
    figures.map((figure) => {
      const check = checkOf(figure, standardSkill(figure.sheet, "reflexes"), play.settings);
      const title = say("steps.initiative", { name: nameOf(figure) });
      return [play.roll({ ...check, name: "initiative", title, figure }).total];
    }),
  takesTurn: (figure, settings) => !cannotAct(figure, settings),
  join: (play, { id }) => play.effect(id, { type: "fightBegins" } satisfies RyfChange),
  leave: ceaseFire,
  startTurn: ceaseFire,
  applyExtra: applyToStanding,
  status({ stage }, { id, state }) {
    const distance = distanceOf(stage, id);
    const conditions = state.zone ? [say("suppressing")] : [];
    if (distance !== null) {
      conditions.push(
        typeof distance === "number" ? say("atMetres", { metres: distance }) : say(`atRange.${distance}`),
      );
    }
    return { meters: [], conditions };
  },
};

/** R22: the rounds pay for one turn of fire. */
function ceaseFire(play: RyfPlay, { id, state }: RyfFigure): void {
  if (state.zone) play.effect(id, { type: "suppresses", zone: null } satisfies RyfChange);
}
