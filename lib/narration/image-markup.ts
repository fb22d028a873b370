import { escapeLabel } from "./escape-label";

/** The text that shows an uploaded image. */
export function imageMarkup(id: string, alt: string): string {
  return `![${escapeLabel(alt)}](/images/${id})`;
}
