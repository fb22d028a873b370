import { endTurnAfterAction } from "../../fight/turns";
import { NOBODY, titleWithReason } from "../../game/inputs";
import { common, nameOf } from "../../phrase";
import { canAct, isGone } from "../condition";
import { DEEDS, slotsOf } from "../deeds";
import { inFight } from "../effort";
import { engagedWith, setEngaged, threatening } from "../engagement";
import { fightRulesOf } from "../fight";
import { changeFooting } from "../footing";
import { provoke } from "../opportunity";
import type { Reading } from "../reading";
import { strike } from "../strike";
import type { Fighter, NosoloAction, NosoloPlay } from "../types";
import { say, sayFeet } from "../words";
import { attempt } from "./attempt";
import { described } from "./parts";
import { typedDefence } from "./targeting";
import { ATTACKS, turnFields, type TurnValues } from "./turn-form";
import { planTurn, type Part, type TurnPlan } from "./turn-plan";
import { turnShortcuts } from "./turn-shortcuts";

/** D10: a whole turn, or a part of one if it is not told to end it. */
export function turn(reading: Reading): NosoloAction {
  return {
    ...described("turn", "combat"),
    rule: "D10",
    offered: inFight,
    fields: (situation) => turnFields(reading, situation),
    shortcuts: (situation) => turnShortcuts(reading, situation),
    run(play, values: TurnValues) {
      const plan = planTurn(reading, play, values);
      const items = plan.parts.map(({ deed }) => say(`deeds.${deed}`));
      play.title(titleWithReason(play.actor, common("list", { items }), values.reason));
      if (values.action === "charge") changeFooting(play, play.actor.id, { type: "adopts", stance: "charging" });
      carryOut(reading, play, plan, values);
      if (values.endTurn) endTurnAfterAction(play, fightRulesOf(reading));
    },
  };
}

function carryOut(reading: Reading, play: NosoloPlay, plan: TurnPlan, values: TurnValues): void {
  const start = play.actor;
  const stopped = (): boolean => fellSince(reading, play, start);
  for (const [place, part] of plan.parts.entries()) {
    const attackAhead = plan.parts.slice(place).some(({ deed }) => ATTACKS.includes(deed));
    const targets = attackAhead && plan.weapon.melee ? plan.targets.flatMap((target) => target?.id ?? []) : [];
    if (!stopped())
      travel(reading, play, part, place + 1, values.toward === NOBODY ? targets : [...targets, values.toward]);
    if (stopped()) return play.say(say("lines.cutShort", { name: nameOf(start) }));

    if (part.deed === "skill") attempt(reading, play, values, plan.bonuses);
    if (ATTACKS.includes(part.deed)) attackAll(reading, play, plan, values);
    if (slotsOf([part.deed]) > 0) reading.health.afterEffort?.(play, play.actor);
  }
}

/** Takes the actor away from all but `beside`, and lets the foes that it exposes itself to react. */
function travel(reading: Reading, play: NosoloPlay, { deed, feet }: Part, place: number, beside: string[]): void {
  const { actor } = play;
  const { travels, provokes } = DEEDS[deed];
  const leaves = (id: string): boolean => travels === true && !beside.includes(id);
  if (feet !== null) play.say(say("lines.covers", { name: nameOf(actor), distance: sayFeet(feet) }));

  const foes = threatening(reading, play, actor.id);
  if (provokes) provoke(reading, play, provokes === "allEngaged" ? foes : foes.filter(({ id }) => leaves(id)), place);
  if (!travels || fellSince(reading, play, actor)) return;
  for (const id of engagedWith(play.stage, actor.id).filter(leaves)) setEngaged(play, actor.id, id, false);
  for (const id of beside) setEngaged(play, actor.id, id, true);
}

function attackAll(
  reading: Reading,
  play: NosoloPlay,
  { weapon, targets, bonuses }: TurnPlan,
  values: TurnValues,
): void {
  const { id } = play.actor;
  const flanking = ({ tracker: undefined, yes: play.typedBy, no: "denied" } as const)[values.flanking];
  if (values.defensive) changeFooting(play, id, { type: "adopts", stance: "defensive" });

  for (const [place, declared] of targets.entries()) {
    const target = declared && play.figure(declared.id);
    if (declared && fellSince(reading, play, declared)) {
      play.say(say("lines.alreadyDown", { name: nameOf(declared) }));
      continue;
    }
    if (target && weapon.melee) setEngaged(play, id, target.id, true);
    strike(reading, play, {
      ...{ name: "attack", number: place + 1, attacker: play.actor, target, weapon, flanking, bonuses },
      score: weapon.scores[place],
      charging: values.action === "charge",
      mooks: values.mooks,
      defence: typedDefence(play, values),
    });
  }
}

/** Whether this action has put it down. One that was down before can be struck, or made to act by an override. */
function fellSince(reading: Reading, play: NosoloPlay, before: Fighter): boolean {
  const now = play.figure(before.id);
  return canAct(reading, before) ? !canAct(reading, now) : isGone(reading, now) && !isGone(reading, before);
}
