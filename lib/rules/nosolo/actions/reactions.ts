// What a figure does out of turn, and what it does without being asked.
import type { Field } from "../../fields/field";
import { choiceField } from "../../game/inputs";
import { nameOf } from "../../phrase";
import { changeFooting } from "../footing";
import { openingsOf, seize } from "../opportunity";
import type { Reading } from "../reading";
import { OPPORTUNITY_ORDERS, ROLL_KINDS, type Orders, type SharedChange } from "../state";
import type { Fighter, NosoloAction, NosoloSituation } from "../types";
import { weaponOf, weaponsOf } from "../weapons";
import { optionsOf, say } from "../words";
import { described, figureField } from "./parts";
import { weaponField } from "./targeting";

/** D22 */
export function opportunity(reading: Reading): NosoloAction {
  return {
    ...described("opportunity", "combat"),
    rule: "D22",
    offered: (situation) => exposedTo(reading, situation).length > 0,
    fields: (situation) => [
      figureField("target", exposedTo(reading, situation)),
      weaponField(
        reading,
        weaponsOf(reading, situation.actor.sheet).filter(({ melee }) => melee),
      ),
    ],
    shortcuts: (situation) =>
      exposedTo(reading, situation).map((target) => ({
        panel: "fight",
        row: situation.actor.id,
        label: say("buttons.opportunity", { target: nameOf(target) }),
        values: { target: target.id },
      })),
    run(play, values: { target: string; weapon: string }) {
      const { actor } = play;
      const opening = openingsOf(reading, play, actor).find(({ figure }) => figure === values.target);
      if (opening) seize(reading, play, actor, opening, weaponOf(reading, actor.sheet, values.weapon));
    },
  };
}

export function letPass(reading: Reading): NosoloAction {
  return {
    ...described("letPass", "combat"),
    rule: "D22",
    quiet: true,
    offered: (situation) => exposedTo(reading, situation).length > 0,
    shortcuts: ({ actor }) => [{ panel: "fight", row: actor.id }],
    run: (play) => changeFooting(play, play.actor.id, { type: "letsPass" }),
  };
}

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

function exposedTo(reading: Reading, situation: NosoloSituation): Fighter[] {
  return openingsOf(reading, situation, situation.actor).map(({ figure }) => situation.figure(figure));
}
