import { normalise } from "./normalise";

/** `=` and a first `/` are here so that a label such as `note=1` is not taken for private markup. */
const SYNTAX = /[\\[\]*_`~<>&|=]|^\//g;

/** Makes any text safe between the brackets of a link or an image, in both modes. */
export function escapeLabel(label: string): string {
  return normalise(label).replace(/\s+/g, " ").trim().replace(SYNTAX, "\\$&");
}
