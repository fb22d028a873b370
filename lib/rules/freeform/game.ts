import { parseFormula } from "@/lib/dice/parse";
import { foldName, signed } from "@/lib/text";
import type { Option } from "../fields/field";
import type { Action, Game } from "../game/contract";
import {
  choiceField,
  difficultyFields,
  MODIFIER_FIELD,
  REASON_FIELD,
  sayHiddenOutcome,
  titleWithReason,
  typedDifficulty,
  typedModifiers,
  type DifficultyValues,
} from "../game/inputs";
import { nameOf, words } from "../phrase";
import { counterValue, MAX_COUNT, say, sheet, type FreeformSheet, type FreeformState } from "./sheet";

type Count = { type: "count"; counter: string; by: number };

function rowOptions(rows: readonly { id: string; name: string }[]): Option[] {
  return rows.map(({ id, name }) => ({ value: id, label: words(name) }));
}

const savedRoll: Action<FreeformSheet, FreeformState> = {
  id: "roll",
  scope: "figure",
  group: say("group"),
  label: say("savedRoll"),
  offered: ({ actor }) => actor.sheet.rolls.length > 0,
  fields: (situation) => [
    choiceField("roll", say("savedRoll"), rowOptions(situation.actor.sheet.rolls)),
    ...difficultyFields(situation, [], null),
    MODIFIER_FIELD,
    REASON_FIELD,
  ],
  run(play, values: DifficultyValues & { roll: string; modifier: number; reason: string }) {
    const { actor } = play;
    const saved = actor.sheet.rolls.find(({ id }) => id === values.roll);
    if (!saved) return;
    const { repeat, expression } = parseFormula(saved.formula);
    play.title(titleWithReason(actor, words(saved.name), values.reason));
    for (let done = 0; done < repeat; done++) {
      const step = play.roll({
        name: "roll",
        title: words(saved.name),
        figure: actor,
        formula: { repeat: 1, expression },
        modifiers: typedModifiers(play, values.modifier),
        difficulty: typedDifficulty(play, [], values),
      });
      sayHiddenOutcome(play, step);
    }
  },
};

const count: Action<FreeformSheet, FreeformState> = {
  id: "count",
  scope: "figure",
  group: say("group"),
  label: say("changeCounter"),
  offered: ({ actor }) => actor.sheet.counters.length > 0,
  fields: ({ actor }) => [
    choiceField("counter", say("counter"), rowOptions(actor.sheet.counters)),
    { id: "by", type: "number", label: say("by"), hint: say("byHint"), default: -1, min: -MAX_COUNT, max: MAX_COUNT },
    REASON_FIELD,
  ],
  run(play, { counter: id, by, reason }: { counter: string; by: number; reason: string }) {
    const { actor } = play;
    const counter = actor.sheet.counters.find((row) => row.id === id);
    if (!counter) return;
    const { name, max } = counter;
    const value = counterValue(actor, counter) + by;
    if (by > 0 && max !== null && value > max) play.forbid({ rule: null, text: say("aboveMax", { name, max }) });
    play.title(titleWithReason(actor, say("changeCounter"), reason));
    play.effect(actor.id, { type: "count", counter: id, by } satisfies Count);
    play.say(say("counted", { figure: nameOf(actor), name, by: signed(by), value }), { figure: actor.id });
  },
};

export const freeformGame: Game<FreeformSheet, FreeformState> = {
  sheet,
  initialState: [],
  apply({ state }, { counter, by }: Count) {
    const before = state.find((moved) => moved.counter === counter);
    return [...state.filter((moved) => moved !== before), { counter, by: (before?.by ?? 0) + by }];
  },
  // Counters are on the private side of the sheet, and a PC's status is for all to see.
  status: () => ({ meters: [], conditions: [] }),
  actions: [savedRoll, count],
  scores: ({ rolls }) => rolls.map(({ name }) => ({ id: foldName(name), label: words(name) })),
  check({ sheet: { rolls } }, score) {
    const saved = rolls.find(({ name }) => foldName(name) === foldName(score));
    return saved ? { title: words(saved.name), formula: parseFormula(saved.formula), modifiers: [], notes: [] } : null;
  },
};
