import type { Field } from "../fields/field";
import { REASON_FIELD, titleWithReason } from "../game/inputs";
import { areMooks } from "../nosolo/mooks";
import { say as sayShared } from "../nosolo/words";
import { sayCondition } from "./health-rules";
import type { FudgeAction } from "./types";
import { boxesOf, byLevel, LEVELS, type WoundChange, type Wounds } from "./wounds";
import { say } from "./words";

/** All healing is the GM's to give. */
export const setWounds: FudgeAction = {
  id: "setWounds",
  scope: "gmOnFigure",
  group: sayShared("groups.gm"),
  label: say("setWounds"),
  rule: "F6",
  offered: ({ actor }) => !areMooks(actor),
  fields: ({ actor }) => [
    ...LEVELS.map((id): Field => {
      const marked = actor.state.health[id];
      const max = Math.max(marked, boxesOf(actor, id));
      return { id, type: "number", label: say(`conditions.${id}`), default: marked, min: 0, max };
    }),
    { id: "dead", type: "flag", label: say("conditions.dead"), default: actor.state.health.dead },
    REASON_FIELD,
  ],
  run(play, values: Wounds & { reason: string }) {
    const { actor } = play;
    const by = byLevel((level) => values[level] - actor.state.health[level]);
    play.title(titleWithReason(actor, say("setWounds"), values.reason));
    play.effect(actor.id, { type: "marksAdjusted", by, dead: values.dead } satisfies WoundChange);
    sayCondition(play, actor.id);
  },
};
