import { parseFormula } from "@/lib/dice/parse";
import { changeFight, participantsOf } from "../../fight/turns";
import { choiceField, figureOptions, figuresField, REASON_FIELD, titleWithReason } from "../../game/inputs";
import { nameOf } from "../../phrase";
import { damageOf, isDead, lifeOf, maxLife } from "../health";
import { rangeFields, type RangeValues } from "../range";
import { spentFrom } from "../state";
import type { RyfAction, RyfFigure, RyfPlay } from "../types";
import { optionsOf, say } from "../words";
import { affect, described } from "./attempt";
import { changeHealth, hurt } from "./harm";
import { weaponField, weaponOf, weaponsOf } from "./weapons";

/** R13 */
const LIFE_A_NIGHT = { sleep: 1, comfort: 2 };
/** R16 */
const HOSPITAL_BONUS = 2;
const LOWEST_LIFE = -1000;

type Rest = keyof typeof LIFE_A_NIGHT | "hospital" | "none";

/** R9, for falls, fire and whatever else is no attack. */
export const wound: RyfAction = {
  ...described("wound", "gm", "gmOnFigure"),
  fields: () => [
    { id: "damage", type: "formula", label: say("fields.damage"), default: "1d6", required: true },
    { id: "armour", type: "flag", label: say("fields.armourCounts"), default: true },
    REASON_FIELD,
  ],
  run(play, values: { damage: string; armour: boolean; reason: string }) {
    const { actor } = play;
    const title = say("steps.damage", { target: nameOf(actor) });
    play.title(titleWithReason(actor, say("wounded"), values.reason));
    const { repeat, expression } = parseFormula(values.damage);
    for (let done = 0; done < repeat; done++) {
      const { total } = play.roll({ name: "damage", title, figure: actor, formula: { repeat: 1, expression } });
      hurt(play, actor, Math.max(0, total), values.armour ? actor.sheet.armour : 0);
    }
  },
};

export const setHealth: RyfAction = {
  ...described("setHealth", "gm", "gmOnFigure"),
  fields({ actor, settings }) {
    const life = Math.max(LOWEST_LIFE, lifeOf(actor, settings));
    return [
      {
        id: "life",
        type: "number",
        label: say("life"),
        default: life,
        min: LOWEST_LIFE,
        max: maxLife(actor, settings),
      },
      { id: "graveWound", type: "flag", label: say("fields.graveWound"), default: actor.state.graveWound },
      REASON_FIELD,
    ];
  },
  run(play, { life, graveWound, reason }: { life: number; graveWound: boolean; reason: string }) {
    const { actor } = play;
    play.title(titleWithReason(actor, say("actions.setHealth"), reason));
    if (graveWound !== actor.state.graveWound) affect(play, actor, { type: "graveWound", on: graveWound });
    const by = life - lifeOf(actor, play.settings);
    changeHealth(play, actor, { type: "lifeAdjusted", by });
  },
};

export const setRounds: RyfAction = {
  ...described("setRounds", "gm", "gmOnFigure"),
  offered: ({ actor }) => weaponsOf(actor, "firearm").length > 0,
  fields: ({ actor }) => [
    weaponField(actor, weaponsOf(actor, "firearm")),
    { id: "rounds", type: "number", label: say("fields.roundsLeft"), default: 0, min: 0, max: 1000 },
    REASON_FIELD,
  ],
  run(play, { weapon: id, rounds, reason }: { weapon: string; rounds: number; reason: string }) {
    const { actor } = play;
    const { name, capacity } = weaponOf(actor, id);
    if (rounds > capacity) play.refuse({ rule: "R19", text: say("refusals.overCapacity", { weapon: name, capacity }) });
    play.title(titleWithReason(actor, say("actions.setRounds"), reason));
    affect(play, actor, { type: "spends", weapon: id, rounds: capacity - rounds - spentFrom(actor.state, id) });
    play.sayNumbers(actor, say("weaponWithRounds", { name, left: rounds, capacity }));
  },
};

/** R18: with the distance on the tracker, a player's shot needs no approval. */
export const setDistance: RyfAction = {
  ...described("setDistance", "gm", "table"),
  quiet: true,
  offered: (situation) => participantsOf(situation).length > 0,
  fields(situation) {
    const figures = participantsOf(situation).map(({ figure }) => situation.figure(figure));
    const npcsFirst = figures.sort((a, b) => Number(b.npc) - Number(a.npc));
    return [choiceField("figure", say("fields.who"), figureOptions(npcsFirst)), ...rangeFields(false)];
  },
  run(play, { figure, range, metres }: RangeValues & { figure: string }) {
    play.title(say("distanceTo", { name: nameOf(play.figure(figure)) }));
    const distance = range === "metres" ? metres : range;
    changeFight(play, { type: "fight.extra", figure, change: { type: "distance", distance } });
  },
};

/** R13 and R16. A new day also allows R15 again. */
export const passDays: RyfAction = {
  ...described("passDays", "gm", "table"),
  fields({ known }) {
    const rests = optionsOf("rests", ["sleep", "comfort", "hospital", "none"]);
    const pcs = known.filter(({ npc }) => !npc);
    return [
      { id: "days", type: "number", label: say("fields.days"), default: 1, min: 1, max: 60 },
      choiceField("rest", say("fields.rest"), rests),
      { ...figuresField("figures", say("fields.forWhom"), known, pcs), required: true },
    ];
  },
  run(play, { days, rest, figures }: { days: number; rest: Rest; figures: string[] }) {
    play.title(say("daysPass", { days, rest: say(`rests.${rest}`) }));
    for (const figure of figures.map((id) => play.figure(id))) {
      affect(play, figure, { type: "newDay" });
      const mending = !isDead(figure) && damageOf(figure) > 0;
      if (rest === "none" || (rest === "hospital" && !mending)) continue;
      const points = rest === "hospital" ? hospitalCare(play, figure, days) : LIFE_A_NIGHT[rest] * days;
      // Players may know nothing of an NPC off stage. The unhurt sleep too, since a void may yet leave them hurt.
      if (figure.npc || !mending) affect(play, figure, { type: "heal", points });
      else changeHealth(play, figure, { type: "heal", points });
    }
  },
};

function hospitalCare(play: RyfPlay, figure: RyfFigure, days: number): number {
  const points = play.dice({
    // Numbered apart, so that the steps that players see leave no gap.
    name: figure.npc ? "npcHealing" : "healing",
    title: say("steps.hospital", { name: nameOf(figure) }),
    figure,
    count: days,
    sides: 6,
    modifiers: [{ label: say("rests.hospital"), value: HOSPITAL_BONUS * days, source: "rule" }],
  });
  return Math.max(0, points);
}
