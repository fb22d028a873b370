import { inForm, withoutInvisible } from "@/lib/text";

/** Word processors break a line with a vertical tab, and a page with a form feed. */
const LINE_ENDING = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const NON_BREAKING_SPACE = /[\u00a0\u2007\u202f]/g;

/** Removes the differences that keyboards and word processors add and that no reader can see. */
export function normalise(text: string): string {
  const plain = withoutInvisible(text)
    .replaceAll("\0", "\ufffd")
    .replace(LINE_ENDING, "\n")
    .replace(NON_BREAKING_SPACE, " ");
  return inForm("NFC", plain);
}
