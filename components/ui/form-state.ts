import type { Link } from "./page";

/** What a form's action answers. */
export interface FormState<Data = never> {
  error?: { code: string; field: string | null; message: string; link?: Link };
  /** With an error, the messages of the other fields that are wrong. */
  alsoWrong?: { field: string | undefined; message: string }[];
  notice?: string;
  /** For a screen reader alone, where others see the page change. */
  announcement?: string;
  /** What was sent, to fill the form again in a browser without JavaScript. */
  values?: Record<string, string[]>;
  data?: Data;
}

export type FormAction<Data = never> = (previous: FormState<Data>, form: FormData) => Promise<FormState<Data>>;

/** Starts the text of a refusal made before the action was reached, which Next throws as an error's message. */
export const REFUSED = "Refused: ";

/** Carries an announcement across a redirect, in whose answer Next leaves no room for it. */
export const ANNOUNCEMENT_COOKIE = "announcement";

/** What the answer says is wrong with a field. */
export function errorOf({ error, alsoWrong = [] }: FormState<unknown>, name: string): string | undefined {
  return [error, ...alsoWrong].find((one) => one?.field === name)?.message;
}
