import { parseFormula } from "@/lib/dice/parse";
import { participantOf } from "../../fight/state";
import { choiceField, difficultyFields, figuresField, NOBODY, REASON_FIELD, typedDifficulty } from "../../game/inputs";
import type { DifficultyValues } from "../../game/inputs";
import type { Step } from "../../game/result";
import { isHidden } from "../../game/sight";
import { succeeded } from "../../game/steps";
import { common, nameOf } from "../../phrase";
import { harm, isGone } from "../condition";
import { engagedWith, setEngaged } from "../engagement";
import { areMooks, mooksStanding } from "../mooks";
import type { Reading } from "../reading";
import { rollSave } from "../rolls";
import { SAVES, type Save } from "../skills";
import type { SharedChange } from "../state";
import type { Fighter, NosoloAction, NosoloPlay, NosoloSituation } from "../types";
import { optionsOf, say } from "../words";
import { described, nobody, shownWhen } from "./parts";

type HazardValues = DifficultyValues & {
  figures: string[];
  damage: string;
  save: Save | typeof NOBODY;
  saved: "half" | "nothing";
  reason: string;
};

/** D21, for blasts, falls, poison and whatever else is no attack. */
export function hazard(reading: Reading): NosoloAction {
  return {
    ...described("hazard", "gm", "table"),
    fields: (situation) => [
      { ...figuresField("figures", say("fields.victims"), situation.known), required: true },
      { id: "damage", type: "formula", label: say("fields.damage"), hint: say("fields.damageHint"), default: "" },
      choiceField("save", say("actions.save"), [nobody("noSave"), ...optionsOf("scores", SAVES)]),
      ...shownWhen("save", SAVES, [
        ...difficultyFields(situation, reading.ladder, reading.usualDifficulty),
        choiceField("saved", say("fields.saved"), optionsOf("saved", ["half", "nothing"])),
      ]),
      REASON_FIELD,
    ],
    run(play, values: HazardValues) {
      const { reason, save, saved } = values;
      if (values.damage === "" && save === NOBODY) play.refuse({ rule: "D21", text: say("refusals.emptyHazard") });
      const chosen = values.figures.map((id) => play.figure(id));
      const seen = chosen.filter(({ id }) => !isHidden(play.stage, id));
      const title = say("hazard", { names: (seen.length > 0 ? seen : chosen).map(nameOf) });
      play.title(reason === "" ? title : common("withReason", { title, reason }));
      const victims = chosen.filter((victim) => !isGone(reading, victim));
      const saves = victims.map((victim) => saveAgainst(reading, play, victim, values));
      if (values.damage === "") return;

      const formula = { ...parseFormula(values.damage), repeat: 1 };
      // With no PC to take it, the roll would only tell how much an NPC can bear.
      const hidden = victims.every(({ npc }) => npc);
      const { total } = play.roll({ name: "damage", title: say("fields.damage"), figure: null, formula, hidden });
      victims.forEach((victim, place) => {
        const step = saves[place] ?? null;
        const share = step && succeeded(step) ? { half: 0.5, nothing: 0 }[saved] : 1;
        const damage = Math.floor(total * share);
        if (damage > 0) harm(reading, play, play.figure(victim.id), damage, step);
      });
    },
  };
}

function saveAgainst(reading: Reading, play: NosoloPlay, victim: Fighter, values: HazardValues): Step | null {
  if (values.save === NOBODY) return null;
  const difficulty = typedDifficulty(play, reading.ladder, values);
  const step = rollSave(reading, play, victim, values.save, { name: "save", difficulty });
  if (step.hidden) play.say(common("outcome", { roll: step.title, outcome: succeeded(step) ? "success" : "failure" }));
  return step;
}

export const engage: NosoloAction = {
  ...described("engage", "gm", "gmOnFigure"),
  rule: "D22",
  quiet: true,
  offered: ({ stage, actor }) => participantOf(stage, actor.id)?.hidden === false,
  fields(situation) {
    const near = engagedWith(situation.stage, situation.actor.id).map((id) => situation.figure(id));
    return [figuresField("figures", say("fields.engaged"), othersInView(situation), near)];
  },
  run(play, { figures }: { figures: string[] }) {
    for (const { id } of othersInView(play)) setEngaged(play, play.actor.id, id, figures.includes(id));
  },
};

function othersInView({ known, stage, actor }: NosoloSituation): Fighter[] {
  return known.filter(({ id }) => id !== actor.id && participantOf(stage, id)?.hidden === false);
}

export const setMooks: NosoloAction = {
  ...described("setMooks", "gm", "gmOnFigure"),
  rule: "D35",
  offered: ({ actor }) => areMooks(actor),
  fields: ({ actor }) => [
    {
      id: "standing",
      type: "number",
      label: say("fields.standing"),
      default: mooksStanding(actor),
      min: 0,
      max: actor.sheet.mooks,
    },
  ],
  run(play, { standing }: { standing: number }) {
    const { actor } = play;
    const count = actor.sheet.mooks - standing - actor.state.mooksFelled;
    play.effect(actor.id, { type: "mooksFall", count } satisfies SharedChange);
    play.say(say("lines.mooksStand", { name: nameOf(actor), left: standing }));
  },
};
