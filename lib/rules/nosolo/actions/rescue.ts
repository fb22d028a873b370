// D33
import type { Shortcut } from "../../game/contract";
import { nameOf } from "../../phrase";
import { pointsOf, sayPaid, spending } from "../points";
import type { Reading } from "../reading";
import { groupOf, playerOf, rescuesUnderWay, undecided } from "../rescue";
import type { SharedChange } from "../state";
import type { Fighter, NosoloAction, NosoloPlay, NosoloSituation } from "../types";
import { say } from "../words";
import { described, figureField } from "./parts";

/** The first to agree proposes it, and the last carries it out. */
export function rescue({ health }: Reading): NosoloAction {
  const awaitingActor = (situation: NosoloSituation): Fighter[] =>
    groupOf(situation).filter((victim) => {
      const asked = undecided(situation, victim);
      // Nobody is left to ask when the last who had not agreed has left the campaign.
      return health.needsRescue(victim) && (asked.length === 0 || asked.some(({ id }) => id === situation.actor.id));
    });
  return {
    ...onVictim("rescue", awaitingActor),
    run(play, { target }: { target: string }) {
      const { actor } = play;
      const name = nameOf(play.figure(target));
      play.title(say("rescueOf", { name }));
      const names = penniless(play).map(nameOf);
      if (names.length > 0) play.forbid({ rule: "D33", text: say("refusals.rescuePoints", { names }) });

      play.effect(target, { type: "consents", player: playerOf(actor), name: actor.name } satisfies SharedChange);
      play.say(say("lines.consents", { name: nameOf(actor) }));
      const missing = undecided(play, play.figure(target));
      if (missing.length > 0) play.say(say("lines.awaitingConsent", { names: missing.map(nameOf) }));
      else carryOut(play, play.figure(target));
    },
  };
}

/** Any player can say no, or take back a yes. */
export const refuseRescue: NosoloAction = {
  ...onVictim("refuseRescue", rescuesUnderWay),
  run(play, { target }: { target: string }) {
    play.title(say("rescueOf", { name: nameOf(play.figure(target)) }));
    play.effect(target, { type: "rescueCalledOff" } satisfies SharedChange);
    play.say(say("lines.refuses", { name: nameOf(play.actor) }));
  },
};

function onVictim(id: string, victims: (situation: NosoloSituation) => Fighter[]): Omit<NosoloAction, "run"> {
  const button = (victim: Fighter): Shortcut => ({ panel: "fight", row: victim.id, values: { target: victim.id } });
  return {
    ...described(id, "points"),
    rule: "D33",
    offered: (situation) => groupOf(situation).includes(situation.actor) && victims(situation).length > 0,
    involves: (situation) => groupOf(situation).map((member) => member.id),
    fields: (situation) => [figureField("target", victims(situation))],
    shortcuts: (situation) => victims(situation).map(button),
  };
}

/** The characters of the players who have no point on any of them. */
function penniless(play: NosoloPlay): Fighter[] {
  const group = groupOf(play);
  const payers = group.filter((member) => pointsOf(member) > 0).map(playerOf);
  return group.filter((member) => !payers.includes(playerOf(member)));
}

function carryOut(play: NosoloPlay, victim: Fighter): void {
  for (const { id } of groupOf(play)) {
    const member = play.figure(id);
    const points = pointsOf(member);
    if (points === 0) continue;
    play.cost(id, spending(points, "rescue", victim.name));
    sayPaid(play, member, points);
  }
  play.effect(victim.id, { type: "rescued" } satisfies SharedChange);
  play.say(say("lines.rescued", { name: nameOf(victim) }));
}
