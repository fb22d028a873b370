import type { Phrase } from "../phrase";

/** One input of a sheet or an action, as data that a form can draw. */
export type Field =
  NumberField | TextField | FlagField | ChoiceField | ChoicesField | FormulaField | PictureField | ListField;

export type Value = string | number | boolean | null | string[] | Row[];

export type Values = { [field: string]: Value };

/** Its `id` outlives edits, so events can point at it. */
export type Row = Values & { id: string };

export interface Option<T = string> {
  value: T;
  label: Phrase;
  /** Among the others so marked, a form puts it in the alphabetical order of the reader's language. */
  alphabetical?: boolean;
}

interface Described extends Omit<Option, "value"> {
  id: string;
  hint?: Phrase;
  /** Names an earlier field beside this one. While it has none of these values, this one keeps its default. */
  shownWhen?: { field: string; is: (string | number | boolean)[] };
  /** Its default nearly always does, so a form keeps it behind a fold. */
  seldom?: boolean;
}

/** A whole number. A blank gives the default, which is null where the number is optional. */
export interface NumberField extends Described {
  type: "number";
  default: number | null;
  min: number;
  max: number;
  /** Named values to offer. Any other within the bounds is accepted too. */
  ladder?: Option<number>[];
  /** The ladder is all that a form needs to offer. */
  ladderOnly?: boolean;
  /** Later fields that a series typed here, such as "+8/+3", goes on into. Those that it does not reach are cleared. */
  spillsInto?: readonly string[];
  /** What people may type after the number, in lower case: "d6", "m". */
  units?: readonly string[];
}

export interface TextField extends Described {
  type: "text";
  default: string;
  maxLength: number;
  multiline?: boolean;
  required?: boolean;
}

export interface FlagField extends Described {
  type: "flag";
  default: boolean;
}

export interface ChoiceField extends Described {
  type: "choice";
  default: string;
  options: Option[];
}

export interface ChoicesField extends Described {
  type: "choices";
  default: string[];
  options: Option[];
  required?: boolean;
}

/** Dice notation, kept as typed. */
export interface FormulaField extends Described {
  type: "formula";
  default: string;
  required?: boolean;
}

/** The id of an uploaded image. */
export interface PictureField extends Described {
  type: "picture";
  default: null;
}

export interface ListField extends Described {
  type: "list";
  default: Row[];
  fields: Field[];
  maxRows: number;
  addLabel: Phrase;
}

export function isShown({ shownWhen }: Field, values: Values): boolean {
  return !shownWhen || shownWhen.is.some((value) => value === values[shownWhen.field]);
}

export function seldom<Kind extends Field>(field: Kind): Kind {
  return { ...field, seldom: true };
}

/** The rows of a list in values that have been read. */
export function rowsOf(field: ListField, values: Values): Row[] {
  return (values[field.id] ?? []) as Row[];
}
