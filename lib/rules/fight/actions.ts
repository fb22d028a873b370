import type { Field } from "../fields/field";
import type { Action, Shortcut, Situation } from "../game/contract";
import { choiceField, figureOptions, figuresField } from "../game/inputs";
import { common, nameOf, type Phrase } from "../phrase";
import type { FightRules } from "./contract";
import { participantOf, SIDES, type Participant, type Side } from "./state";
import {
  beginRound,
  changeFight,
  endTurn,
  holdsTurn,
  joinFight,
  moveOn,
  participantsOf,
  rollInitiative,
  type Entrant,
} from "./turns";

type Lineup = { party: string[]; foes: string[]; hidden: string[] };

const ON_PANEL: Shortcut[] = [{ panel: "fight" }];

const inFight = ({ stage }: Situation): boolean => stage.fight !== null;
const inRounds = ({ stage }: Situation): boolean => Boolean(stage.fight?.round);

export function fightActions(rules: FightRules): Action[] {
  return [
    endOwnTurn(rules),
    start(rules),
    initiative(rules),
    next(rules),
    free(rules),
    add(rules),
    skip(rules),
    reveal(rules),
    remove(rules),
    end(rules),
  ];
}

function described(name: string): Pick<Action, "id" | "scope" | "group" | "label"> {
  return { id: `fight.${name}`, scope: "table", group: common("fight.title"), label: common(`fight.actions.${name}`) };
}

function start(rules: FightRules): Action {
  return {
    ...described("start"),
    offered: (situation) => !inFight(situation),
    leads: () => true,
    fields: (situation) => lineupFields(situation, true),
    run(play, lineup: Lineup) {
      play.title(common("fight.begins"));
      joinFight(play, rules, entrantsOf(lineup));
      for (const { figure } of participantsOf(play)) {
        play.say(common("fight.joins", { name: nameOf(play.figure(figure)) }));
      }
    },
  };
}

function add(rules: FightRules): Action {
  return {
    ...described("add"),
    quiet: true,
    offered: inFight,
    leads: () => true,
    fields: (situation) => lineupFields(situation, false),
    run(play, lineup: Lineup) {
      const entrants = entrantsOf(lineup);
      if (entrants.length === 0) play.refuse({ rule: null, text: common("fight.nobodyChosen") });
      const seen = entrants.filter(({ hidden }) => !hidden);
      const names = (seen.length > 0 ? seen : entrants).map(({ figure }) => nameOf(play.figure(figure)));
      play.title(common("fight.joining", { names }));
      joinFight(play, rules, entrants);
      // A hidden arrival must not be what moves a stalled fight on.
      if (seen.length > 0) moveOn(play, rules);
    },
  };
}

function lineupFields({ known, stage }: Situation, withEveryPc: boolean): Field[] {
  const outside = known.filter(({ id }) => !participantOf(stage, id));
  const [pcs, npcs] = [outside.filter(({ npc }) => !npc), outside.filter(({ npc }) => npc)];
  return [
    figuresField("party", common("fight.sides.party"), outside, withEveryPc ? pcs : []),
    {
      ...figuresField("foes", common("fight.sides.foes"), outside),
      ...(npcs.length === 0 && { hint: common("fight.noNpcs") }),
    },
    { ...figuresField("hidden", common("fight.hiddenFoes"), npcs), hint: common("fight.hiddenHint") },
  ];
}

/** One that is ticked twice is a foe, and hidden if that is among the ticks. */
function entrantsOf({ party, foes, hidden }: Lineup): Entrant[] {
  return [...new Set([...party, ...foes, ...hidden])].map((figure) => ({
    figure,
    side: foes.includes(figure) || hidden.includes(figure) ? "foes" : "party",
    hidden: hidden.includes(figure),
  }));
}

function initiative(rules: FightRules): Action {
  return {
    ...described("initiative"),
    offered: (situation) =>
      inFight(situation) &&
      !participantsOf(situation).some(({ rolling }) => rolling) &&
      (!inRounds(situation) || participantsOf(situation).some((one) => !one.initiative)),
    shortcuts: () => ON_PANEL,
    run(play) {
      play.title(common("fight.order"));
      rollInitiative(play, rules);
      if (inRounds(play)) moveOn(play, rules);
      else beginRound(play, rules);
    },
  };
}

function next(rules: FightRules): Action {
  return {
    ...described("next"),
    quiet: true,
    offered: inRounds,
    shortcuts: () => ON_PANEL,
    run(play) {
      const current = participantsOf(play).find(({ turn }) => turn === "acting");
      if (current) endTurn(play, rules, current.figure);
      else moveOn(play, rules);
    },
  };
}

function endOwnTurn(rules: FightRules): Action {
  return {
    ...described("endTurn"),
    scope: "figure",
    quiet: true,
    offered: holdsTurn,
    shortcuts: (situation) =>
      situation.gm || rules.heldUp?.(situation, situation.actor.id)
        ? []
        : [{ panel: "fight", row: situation.actor.id }],
    run(play) {
      play.forbid(rules.heldUp?.(play, play.actor.id) ?? null);
      endTurn(play, rules, play.actor.id);
    },
  };
}

function free(rules: FightRules): Action {
  const sideLabel = (side: Side): Phrase => common(`fight.sides.${side}`);
  return {
    ...described("free"),
    quiet: true,
    offered: inRounds,
    fields: () => [
      choiceField(
        "side",
        common("fight.side"),
        SIDES.map((value) => ({ value, label: sideLabel(value) })),
      ),
      { id: "free", type: "flag", label: common("fight.anyOrder"), default: true },
    ],
    shortcuts: ({ stage }) =>
      SIDES.map((side) => {
        const free = !stage.fight?.freeSides.includes(side);
        const label = common(free ? "fight.freeSide" : "fight.orderSide", { side: sideLabel(side) });
        return { panel: "fight", label, values: { side, free }, seldom: true };
      }),
    run(play, { side, free }: { side: Side; free: boolean }) {
      changeFight(play, { type: "fight.free", side, free });
      moveOn(play, rules);
    },
  };
}

/** An action on one participant, with a button on the row of each that it applies to. */
function onParticipant(
  name: string,
  applies: (one: Participant, situation: Situation) => boolean,
  seldom = true,
): Omit<Action, "run"> {
  const candidates = (situation: Situation): string[] =>
    participantsOf(situation).flatMap((one) => (applies(one, situation) ? [one.figure] : []));
  return {
    ...described(name),
    offered: (situation) => candidates(situation).length > 0,
    fields(situation) {
      const figures = candidates(situation).map((id) => situation.figure(id));
      return [choiceField("figure", common("fight.participant"), figureOptions(figures))];
    },
    shortcuts: (situation) =>
      candidates(situation).map((figure) => ({ panel: "fight", row: figure, values: { figure }, seldom })),
  };
}

function skip(rules: FightRules): Action {
  return {
    ...onParticipant("skip", ({ turn, hidden }, situation) => inRounds(situation) && turn !== "done" && !hidden),
    quiet: true,
    run(play, { figure }: { figure: string }) {
      play.title(common("fight.skipped", { name: nameOf(play.figure(figure)) }));
      // What the start of a turn brings, such as bleeding, comes all the same.
      if (participantOf(play.stage, figure)?.turn === "waiting") rules.startTurn?.(play, play.figure(figure));
      endTurn(play, rules, figure);
    },
  };
}

function reveal(rules: FightRules): Action {
  return {
    ...onParticipant("reveal", ({ hidden }) => hidden, false),
    run(play, { figure }: { figure: string }) {
      play.title(common("fight.revealed", { name: nameOf(play.figure(figure)) }));
      changeFight(play, { type: "fight.reveal", figure });
      moveOn(play, rules);
    },
  };
}

function remove(rules: FightRules): Action {
  return {
    ...onParticipant("remove", () => true),
    quiet: true,
    run(play, { figure }: { figure: string }) {
      const heldTheTurn = participantOf(play.stage, figure)?.turn === "acting";
      play.title(common("fight.leaves", { name: nameOf(play.figure(figure)) }));
      rules.leave?.(play, play.figure(figure));
      changeFight(play, { type: "fight.leave", figure });
      if (heldTheTurn) moveOn(play, rules);
    },
  };
}

function end(rules: FightRules): Action {
  return {
    ...described("end"),
    offered: inFight,
    shortcuts: () => [{ panel: "fight", seldom: true }],
    run(play) {
      play.title(common("fight.ends"));
      for (const { figure } of participantsOf(play)) rules.leave?.(play, play.figure(figure));
      changeFight(play, { type: "fight.end" });
    },
  };
}
