import type { ChaseChange, Role } from "../../chase/state";
import { choiceField, figureOptions, figuresField } from "../../game/inputs";
import { nameOf } from "../../phrase";
import { startingGap } from "../settings";
import type { RyfAction, RyfPlay, RyfSituation } from "../types";
import { say } from "../words";
import { described } from "./attempt";

const inChase = ({ stage }: RyfSituation): boolean => stage.chase !== null;

export function changeChase(play: RyfPlay, change: ChaseChange): void {
  play.effect(null, change);
}

/** R26 and R27. */
export const startChase: RyfAction = {
  ...described("startChase", "chase", "table"),
  offered: (situation) => !inChase(situation),
  fields: ({ known, settings }) => [
    { ...figuresField("quarry", say("fields.quarry"), known), required: true },
    { ...figuresField("pursuers", say("fields.pursuers"), known), required: true },
    figuresField("vehicles", say("fields.vehicles"), known),
    { id: "gap", type: "number", label: say("fields.gap"), default: startingGap(settings), min: 0, max: 1000 },
  ],
  run(
    play,
    { quarry, pursuers, vehicles, gap }: Record<"quarry" | "pursuers" | "vehicles", string[]> & { gap: number },
  ) {
    if (quarry.some((id) => pursuers.includes(id))) play.refuse({ rule: "R26", text: say("refusals.bothRoles") });
    const join = (figure: string, role: Role, position: number): void =>
      changeChase(play, { type: "chase.join", figure, role, position, vehicle: vehicles.includes(figure) });
    play.title(say("chaseBegins"));
    changeChase(play, { type: "chase.start" });
    for (const figure of quarry) join(figure, "quarry", gap);
    for (const figure of pursuers) join(figure, "pursuer", 0);
    const names = (ids: string[]) => ids.map((id) => nameOf(play.figure(id)));
    play.say(say("lines.chaseBegins", { quarry: names(quarry), pursuers: names(pursuers), gap }));
  },
};

/** A turn ends by itself once everyone has moved. This ends it without those who have not. */
export const nextChaseTurn: RyfAction = {
  ...described("nextChaseTurn", "chase", "table"),
  quiet: true,
  offered: inChase,
  shortcuts: () => [{ panel: "chase" }],
  run: (play) => changeChase(play, { type: "chase.turn" }),
};

export const leaveChase: RyfAction = {
  ...described("leaveChase", "chase", "table"),
  offered: inChase,
  fields(situation) {
    const runners = (situation.stage.chase?.runners ?? []).map(({ figure }) => situation.figure(figure));
    return [choiceField("figure", say("fields.who"), figureOptions(runners))];
  },
  shortcuts: ({ stage }) =>
    (stage.chase?.runners ?? []).map(({ figure }) => ({
      panel: "chase",
      row: figure,
      values: { figure },
      seldom: true,
    })),
  run(play, { figure }: { figure: string }) {
    play.say(say("lines.leavesChase", { name: nameOf(play.figure(figure)) }));
    dropOut(play, figure);
  },
};

export const endChase: RyfAction = {
  ...described("endChase", "chase", "table"),
  offered: inChase,
  shortcuts: () => [{ panel: "chase", seldom: true }],
  run(play) {
    play.title(say("chaseEnds"));
    changeChase(play, { type: "chase.end" });
  },
};

export function dropOut(play: RyfPlay, figure: string): void {
  changeChase(play, { type: "chase.leave", figure });
  if (!inChase(play)) play.say(say("lines.chaseOver"));
}
