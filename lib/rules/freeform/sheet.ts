import type { Field, TextField } from "../fields/field";
import type { Figure } from "../game/world";
import { phrasesOf, words } from "../phrase";
import type { Meter, SheetItem, SheetRules } from "../sheets/contract";

export const say = phrasesOf("freeform");

export const MAX_COUNT = 1_000_000;

type NamedValue = { id: string; name: string; value: string };

export type Counter = { id: string; name: string; start: number; max: number | null };

export type FreeformSheet = {
  known: NamedValue[];
  traits: NamedValue[];
  counters: Counter[];
  rolls: { id: string; name: string; formula: string }[];
  notes: string;
};

/** How far each counter has moved from its start. */
export type FreeformState = { counter: string; by: number }[];

type FreeformFigure = Figure<FreeformSheet, FreeformState>;

const NAME: TextField = { id: "name", type: "text", label: say("name"), default: "", maxLength: 60, required: true };
const VALUE: TextField = { id: "value", type: "text", label: say("value"), default: "", maxLength: 500 };

function list(id: string, fields: Field[]): Field {
  return { id, type: "list", label: say(`lists.${id}`), addLabel: say(`add.${id}`), default: [], maxRows: 60, fields };
}

export function counterValue({ state }: FreeformFigure, { id, start }: Counter): number {
  return start + (state.find(({ counter }) => counter === id)?.by ?? 0);
}

function gauges(figure: FreeformFigure): Meter[] {
  return figure.sheet.counters.map((counter) => {
    return { type: "gauge", label: words(counter.name), value: counterValue(figure, counter), max: counter.max };
  });
}

function valueItem({ name, value }: Omit<NamedValue, "id">): SheetItem {
  return { type: "value", label: words(name), value: words(value) };
}

export const sheet: SheetRules<FreeformSheet, FreeformState> = {
  sections: [
    { id: "public", title: say("sections.public"), private: false, fields: [list("known", [NAME, VALUE])] },
    {
      id: "private",
      title: say("sections.private"),
      private: true,
      fields: [
        list("traits", [NAME, VALUE]),
        list("counters", [
          NAME,
          { id: "start", type: "number", label: say("start"), default: 0, min: -MAX_COUNT, max: MAX_COUNT },
          { id: "max", type: "number", label: say("max"), default: null, min: 1, max: MAX_COUNT },
        ]),
        list("rolls", [NAME, { id: "formula", type: "formula", label: say("formula"), default: "", required: true }]),
        { id: "notes", type: "text", label: say("notes"), default: "", maxLength: 5000, multiline: true },
      ],
    },
  ],

  warnings: ({ counters }) =>
    counters.flatMap(({ name, start, max }, row) =>
      max !== null && start > max ? [{ field: `counters.${row}.start`, text: say("startsAboveMax", { name }) }] : [],
    ),

  present(figure) {
    const { known, traits, rolls, notes } = figure.sheet;
    const saved = rolls.map(({ name, formula }) => valueItem({ name, value: formula }));
    return [
      { title: say("sections.public"), private: false, items: known.map(valueItem) },
      { title: say("lists.traits"), private: true, items: traits.map(valueItem) },
      { title: say("lists.counters"), private: true, items: gauges(figure) },
      { title: say("lists.rolls"), private: true, items: saved },
      { title: say("notes"), private: true, items: notes ? [{ type: "text", label: say("notes"), text: notes }] : [] },
    ];
  },

  readyMade: [
    {
      id: "wanderer",
      name: say("ready.name"),
      description: say("ready.description"),
      sheet: (t) => ({
        known: [{ name: t(say("ready.calling")), value: t(say("ready.guide")) }],
        counters: [{ name: t(say("ready.health")), start: 10, max: 10 }],
        rolls: [
          { name: t(say("ready.attack")), formula: "1d20+4" },
          { name: t(say("ready.damage")), formula: "1d8+2" },
        ],
      }),
    },
  ],
};
