import type { Field } from "../../fields/field";
import { choiceField } from "../../game/inputs";
import { OPPORTUNITY_ORDERS, ROLL_KINDS, type Orders, type SharedChange } from "../state";
import type { NosoloAction } from "../types";
import { optionsOf, say } from "../words";
import { described } from "./parts";

/** What a figure does without being asked. */
export const orders: NosoloAction = {
  ...described("orders", "combat"),
  quiet: true,
  fields({ actor }) {
    const { opportunity, askAfter } = actor.state.orders;
    const options = optionsOf("orders", OPPORTUNITY_ORDERS);
    const points: Field = {
      ...{ id: "askAfter", type: "choices", label: say("fields.askAfter"), hint: say("fields.askAfterHint") },
      options: optionsOf("rollKinds", ROLL_KINDS),
      default: askAfter,
    };
    return [
      { ...choiceField("opportunity", say("fields.opportunity"), options), default: opportunity },
      ...(actor.npc ? [] : [points]),
    ];
  },
  run(play, { opportunity, askAfter = [] }: Orders) {
    play.effect(play.actor.id, { type: "orders", opportunity, askAfter } satisfies SharedChange);
  },
};
