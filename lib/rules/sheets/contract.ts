import type { Settings } from "../contract";
import type { Field, Values } from "../fields/field";
import type { Figure } from "../game/world";
import type { Phrase } from "../phrase";

export interface SheetRules<Sheet = Values, State = unknown> {
  /** A sheet is one flat set of values, so field ids are unique across sections. */
  sections: readonly Section[];
  warnings(sheet: Sheet, settings: Settings): Warning[];
  present(figure: Figure<Sheet, State>, settings: Settings): SheetPanel[];
  readyMade: readonly ReadyMade[];
}

export interface Section {
  id: string;
  title: Phrase;
  hint?: Phrase;
  /** For the character's player and the GMs. */
  private: boolean;
  /** A form leaves it out of a PC's sheet. */
  forNpcs?: boolean;
  fields: Field[];
}

/** An unusual value, which is allowed all the same. */
export interface Warning {
  /** A dotted path. */
  field: string;
  text: Phrase;
}

export interface SheetPanel {
  title: Phrase;
  private: boolean;
  items: SheetItem[];
}

export type SheetItem =
  | Meter
  | { type: "value"; label: Phrase; value: Phrase; detail?: Phrase }
  | { type: "text"; label: Phrase; text: string }
  | { type: "list"; label: Phrase; entries: ListEntry[] };

export type Meter =
  /** `value` can be below 0. Without a `max` it is a bare count. */
  | { type: "gauge"; label: Phrase; value: number; max: number | null }
  | { type: "boxes"; label: Phrase; marked: number; total: number };

export interface ListEntry {
  title: Phrase;
  details: Phrase[];
  /** An image's id. */
  picture?: string | null;
}

export interface ReadyMade {
  id: string;
  name: Phrase;
  description: Phrase;
  /** A form offers it to GMs only. */
  foe?: boolean;
  /** As `readValues` takes it, with its texts in the language of `say`. */
  sheet(say: (phrase: Phrase) => string): Record<string, unknown>;
}
