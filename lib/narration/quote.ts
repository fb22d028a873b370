import { escapeLabel } from "./escape-label";
import { normalise } from "./normalise";
import { MAX_NESTING } from "./style";

const AT_NESTING_LIMIT = new RegExp(`^(?:> *){${MAX_NESTING}}`);

/** A post set off under a link to it, ready for a reply to be typed below. */
export function quoteText(source: { text: string; speaker: string; postId: string }): string {
  const heading = `[${escapeLabel(source.speaker) || "…"}](/posts/${source.postId})`;
  const lines = [heading, "", ...normalise(source.text).trim().split("\n")];
  return `${lines.map(quoteLine).join("\n")}\n\n`;
}

function quoteLine(line: string): string {
  return AT_NESTING_LIMIT.test(line) ? line : `> ${line}`.trimEnd();
}
