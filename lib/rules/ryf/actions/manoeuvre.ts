import { signed } from "@/lib/text";
import { gapBetween, runnerOf, type Role, type Runner } from "../../chase/state";
import { participantOf } from "../../fight/state";
import { changeFight, joinFight, moveOn } from "../../fight/turns";
import { choiceField, figureOptions, sayHiddenOutcome, titleWithReason } from "../../game/inputs";
import type { Step } from "../../game/result";
import { succeeded } from "../../game/steps";
import { common, nameOf } from "../../phrase";
import { namedDifficulty } from "../difficulties";
import { fightRules } from "../fight";
import { cannotAct } from "../health";
import { checkOf } from "../rolls";
import { noticeGap, RISKS, stake, type Risk } from "../settings";
import { standardSkill } from "../skills";
import type { RyfAction, RyfFigure, RyfPlay, RyfSituation } from "../types";
import { optionsOf, say } from "../words";
import { attempt, ATTEMPT_FIELDS, described, effectDice, requireConscious, type AttemptValues } from "./attempt";
import { changeChase, dropOut } from "./chase-control";
import { hurt } from "./harm";

type Manoeuvre = "widen" | "close" | "intercept" | "evade" | "hazard" | "ram";

const MANOEUVRES: Record<Role, Manoeuvre[]> = {
  quarry: ["widen", "evade", "hazard", "ram"],
  pursuer: ["close", "intercept", "evade", "hazard", "ram"],
};

/** These have a button on the tracker, at the lowest risk. */
const USUAL_MANOEUVRES: Record<Role, Manoeuvre[]> = { quarry: ["widen"], pursuer: ["close", "intercept"] };

/** R26 to R28. */
export const manoeuvre: RyfAction = {
  ...described("manoeuvre", "chase"),
  rule: "R26",
  offered: (situation) => rivalsOf(situation).length > 0,
  leads: () => true,
  shortcuts(situation) {
    const { actor, settings } = situation;
    const { role, moved } = runnerAt(situation, actor.id);
    if (moved || cannotAct(actor, settings)) return [];
    return USUAL_MANOEUVRES[role].map((value) => ({
      ...{ panel: "chase", row: actor.id, values: { manoeuvre: value, risk: "normal" } },
      label: common("withReason", { title: say(`manoeuvres.${value}`), reason: say("difficulties.normal") }),
    }));
  },
  fields(situation) {
    const manoeuvres = MANOEUVRES[runnerAt(situation, situation.actor.id).role];
    const rivals = rivalsOf(situation).map(({ figure }) => situation.figure(figure));
    const risks = RISKS.map((value) => ({
      value,
      label: say("risk", { difficulty: say(`difficulties.${value}`), dice: stake(situation.settings, value) }),
    }));
    return [
      choiceField("manoeuvre", say("actions.manoeuvre"), optionsOf("manoeuvres", manoeuvres)),
      {
        ...choiceField("target", say("fields.target"), figureOptions(rivals)),
        shownWhen: { field: "manoeuvre", is: ["intercept", "ram"] },
      },
      choiceField("risk", say("fields.risk"), risks),
      ...ATTEMPT_FIELDS,
    ];
  },
  run(play, values: AttemptValues & { manoeuvre: Manoeuvre; target: string; risk: Risk }) {
    const { actor } = play;
    const runner = runnerAt(play, actor.id);
    const target = play.figure(values.target);
    const title = say(`manoeuvres.${values.manoeuvre}`);
    play.title(titleWithReason(actor, title, values.reason));

    requireConscious(play);
    if (runner.moved) play.forbid({ rule: "R26", text: say("refusals.alreadyMoved", { name: nameOf(actor) }) });
    const gap = gapTo(play, target);
    if (values.manoeuvre === "ram" && gap > 0) play.forbid({ rule: "R27", text: say("refusals.notClose", { gap }) });
    play.cost(null, { type: "chase.moved", figure: actor.id });
    if (!keepsInSight(play, runner)) return dropOut(play, actor.id);

    const skill = standardSkill(actor.sheet, runner.vehicle ? "drive" : "athletics");
    const check = attempt(play, { name: "chase", title }, skill, namedDifficulty(values.risk, play.typedBy), values);
    sayHiddenOutcome(play, check);
    settleStake(play, values.manoeuvre, check, stake(play.settings, values.risk), target);
    if (values.manoeuvre === "intercept" && succeeded(check) && gapTo(play, target) <= 0) intercept(play, target);
  },
};

function runnerAt({ stage }: RyfSituation, id: string): Runner {
  const runner = runnerOf(stage, id);
  if (!runner) throw new Error(`${id} is not in the chase`);
  return runner;
}

/** Those on the other side of the chase, nearest first. */
function rivalsOf({ stage, actor }: RyfSituation): Runner[] {
  const own = runnerOf(stage, actor.id);
  if (!own || !stage.chase) return [];
  const rivals = stage.chase.runners.filter(({ role }) => role !== own.role);
  return rivals.sort((a, b) => gapBetween(own, a) - gapBetween(own, b));
}

function gapTo(play: RyfPlay, target: RyfFigure): number {
  return gapBetween(runnerAt(play, play.actor.id), runnerAt(play, target.id));
}

/** R28: a pursuer who has fallen far behind must first spot the quarry. */
function keepsInSight(play: RyfPlay, runner: Runner): boolean {
  const { actor, settings } = play;
  const far = rivalsOf(play).every((rival) => gapBetween(runner, rival) >= noticeGap(settings));
  if (runner.role === "quarry" || !far) return true;
  const check = checkOf(actor, standardSkill(actor.sheet, "notice"), settings);
  const spotted = succeeded(
    play.roll({ ...check, name: "notice", figure: actor, difficulty: namedDifficulty("normal") }),
  );
  play.say(say(spotted ? "lines.keepsInSight" : "lines.losesSight", { name: nameOf(actor) }));
  return spotted;
}

/** R27. One step holds the stake whichever way it goes, so an amendment keeps its dice. */
function settleStake(play: RyfPlay, kind: Manoeuvre, check: Step, dice: number, target: RyfFigure): void {
  const { actor } = play;
  const won = succeeded(check);
  const harms = kind === "ram" || (kind === "hazard" && !won);
  const victim = won ? target : actor;
  const title = harms ? say("steps.damage", { target: nameOf(victim) }) : say("steps.chasePoints");
  const rolled = effectDice(play, check, dice, { name: "stake", title });
  if (harms) return hurt(play, victim, rolled);
  const points = won ? rolled : 0 - rolled;
  changeChase(play, { type: "chase.advance", figure: actor.id, points });
  play.say(say("lines.chasePoints", { name: nameOf(actor), points: signed(points) }));
}

/** R28 */
function intercept(play: RyfPlay, target: RyfFigure): void {
  const runners = play.stage.chase?.runners ?? [];
  // The party is the side of the chase that has a PC on it, or the pursuers if both have.
  const pcRoles = runners.filter(({ figure }) => !play.figure(figure).npc).map(({ role }) => role);
  const partyRole = pcRoles.includes("pursuer") ? "pursuer" : "quarry";
  play.say(say("lines.intercepts", { name: nameOf(play.actor), target: nameOf(target) }));
  changeChase(play, { type: "chase.end" });
  for (const { figure } of runners) {
    if (participantOf(play.stage, figure)?.hidden) changeFight(play, { type: "fight.reveal", figure });
  }
  joinFight(
    play,
    fightRules,
    runners.map(({ figure, role }) => ({ figure, side: role === partyRole ? "party" : "foes", hidden: false })),
  );
  moveOn(play, fightRules);
}
