// The ways back from below 0 hit points.
import type { Field } from "../fields/field";
import { participantOf } from "../fight/state";
import type { Action } from "../game/contract";
import { choiceField, REASON_FIELD, sayHiddenOutcome, titleWithReason } from "../game/inputs";
import { succeeded } from "../game/steps";
import { bonusFields, figureField, takeBonuses, type BonusValues } from "../nosolo/actions/parts";
import { asStandardAction, inFight } from "../nosolo/effort";
import { areMooks } from "../nosolo/mooks";
import { payPoints, pointsOf } from "../nosolo/points";
import { fixedDifficulty, rollTest } from "../nosolo/rolls";
import { checkOf, traitOf } from "../nosolo/scores";
import { say as sayShared } from "../nosolo/words";
import { nameOf } from "../phrase";
import { changeHealth, cling, saves, sayHealth } from "./harm";
import { conditionOf, hitPointsOf, isBelowZero, type Health } from "./health";
import { HEALTH_RULES } from "./health-rules";
import { scale } from "./scale";
import type { D20Action, D20Figure, D20Situation } from "./types";
import { optionsOf, say } from "./words";

const TREATMENT_DC = 15;
const COSTS = { stabiliseSelf: 1, getUp: 1, stabiliseOther: 2 };
const LOWEST_HIT_POINTS = -1000;

const isDying = (figure: D20Figure): boolean => conditionOf(figure) === "dying";

function described(id: string, group: string, rule: string, scope: Action["scope"] = "figure"): Omit<D20Action, "run"> {
  return { id, scope, rule, group: sayShared(`groups.${group}`), label: say(`actions.${id}`) };
}

function othersDying({ known, actor }: D20Situation): D20Figure[] {
  return known.filter((figure) => figure.id !== actor.id && isDying(figure));
}

function onOwnRow(cost: (actor: D20Figure) => number): Pick<D20Action, "shortcuts"> {
  return {
    shortcuts: (situation) =>
      pointsOf(situation.actor) >= cost(situation.actor) ? [{ panel: "fight", row: situation.actor.id }] : [],
  };
}

/** D26 */
const treatInjury: D20Action = {
  ...described("treatInjury", "checks", "D26"),
  offered: (situation) => othersDying(situation).length > 0,
  fields: (situation) => [figureField("target", othersDying(situation)), ...bonusFields(situation)],
  run(play, values: BonusValues & { target: string }) {
    play.title(say("treats", { name: nameOf(play.actor), target: nameOf(play.figure(values.target)) }));
    asStandardAction({ health: HEALTH_RULES }, play, () => {
      const figure = play.actor;
      const { title, modifiers, notes } = checkOf(scale, figure, traitOf(figure.sheet, "treatInjury"));
      const step = rollTest(scale, play, {
        ...{ kind: "check", name: "check", title, figure, notes, difficulty: fixedDifficulty(TREATMENT_DC) },
        modifiers: [...modifiers, ...takeBonuses(play, values)],
      });
      sayHiddenOutcome(play, step);
      if (succeeded(step)) changeHealth(play, values.target, { type: "stabilises" });
    });
  },
};

/** D31 */
const stabilise: D20Action = {
  ...described("stabilise", "points", "D31"),
  ...onOwnRow(() => COSTS.stabiliseSelf),
  offered: ({ actor }) => isDying(actor),
  run(play) {
    payPoints(play, "D31", COSTS.stabiliseSelf, "stabilise");
    changeHealth(play, play.actor.id, { type: "stabilises" });
  },
};

/** D31. Whoever is still dying pays to stabilise as well. */
const getUp: D20Action = {
  ...described("getUp", "points", "D31"),
  ...onOwnRow(costToGetUp),
  offered: ({ actor }) => isBelowZero(actor),
  run(play) {
    const { actor } = play;
    payPoints(play, "D31", costToGetUp(actor), "getUp");
    changeHealth(play, actor.id, { type: "getsUp", inFight: inFight(play) });
    if (inFight(play)) play.say(say("lines.lastStand", { name: nameOf(actor) }));
  },
};

function costToGetUp(figure: D20Figure): number {
  return COSTS.getUp + (isDying(figure) ? COSTS.stabiliseSelf : 0);
}

/** D32. The points are the player's, so it takes no action and no consciousness. */
const stabiliseOther: D20Action = {
  ...described("stabiliseOther", "points", "D32"),
  offered: (situation) => othersDying(situation).length > 0,
  fields: (situation) => [figureField("target", othersDying(situation))],
  shortcuts(situation) {
    if (pointsOf(situation.actor) < COSTS.stabiliseOther) return [];
    const friends = othersDying(situation).filter(({ npc }) => npc === situation.actor.npc);
    return friends.map(({ id }) => ({ panel: "fight", row: id, values: { target: id } }));
  },
  run(play, { target }: { target: string }) {
    play.title(say("stabilises", { name: nameOf(play.actor), target: nameOf(play.figure(target)) }));
    payPoints(play, "D32", COSTS.stabiliseOther, "stabilise");
    changeHealth(play, target, { type: "stabilises" });
  },
};

/** D25, where no tracker is counting the rounds. */
const passRounds: D20Action = {
  ...described("passRounds", "gm", "D25", "gmOnFigure"),
  offered: ({ actor, stage }) => isDying(actor) && !(participantOf(stage, actor.id) && stage.fight?.round),
  fields: () => [timeField("rounds", 10)],
  run(play, { rounds }: { rounds: number }) {
    for (let round = 0; round < rounds; round++) cling(play, play.actor);
  },
};

/** D26 */
const passHours: D20Action = {
  ...described("passHours", "gm", "D26", "gmOnFigure"),
  offered: ({ actor }) => conditionOf(actor) === "stable",
  fields: () => [timeField("hours", 24)],
  run(play, { hours }: { hours: number }) {
    const { actor } = play;
    for (let hour = 1; hour <= hours; hour++) {
      if (!saves(play, actor.id, "waking")) continue;
      play.say(say("lines.wakes", { name: nameOf(actor), hours: hour }));
      return changeHealth(play, actor.id, { type: "wakes" });
    }
    sayHealth(play, actor.id);
  },
};

function timeField(id: string, max: number): Field {
  return { id, type: "number", label: say(`fields.${id}`), default: 1, min: 1, max };
}

/** D27 */
const setHealth: D20Action = {
  ...described("setHealth", "gm", "D27", "gmOnFigure"),
  offered: ({ actor }) => !areMooks(actor),
  fields({ actor }) {
    const bounds = { min: LOWEST_HIT_POINTS, max: actor.sheet.hitPoints };
    const options = optionsOf("recovery", ["dying", "stable", "awake"]);
    return [
      {
        id: "hitPoints",
        type: "number",
        label: say("hitPoints"),
        default: Math.max(bounds.min, hitPointsOf(actor)),
        ...bounds,
      },
      { ...choiceField("recovery", say("fields.recovery"), options), default: actor.state.health.recovery },
      REASON_FIELD,
    ];
  },
  run(play, { hitPoints, recovery, reason }: { hitPoints: number; recovery: Health["recovery"]; reason: string }) {
    const { actor } = play;
    play.title(titleWithReason(actor, say("actions.setHealth"), reason));
    changeHealth(play, actor.id, { type: "adjusted", by: hitPoints - hitPointsOf(actor), recovery });
  },
};

export const RECOVERY_ACTIONS: readonly D20Action[] = [
  treatInjury,
  stabilise,
  getUp,
  stabiliseOther,
  passRounds,
  passHours,
  setHealth,
];
