import type { Target } from "../inline/link";
import { matchAt } from "../inline/patterns";
import { MAX_TEXT_LENGTH } from "../style";
import { isLinkTarget } from "../targets";

/** Finds the target of `[label]`, `[label][]` or `[text][label]`, given where its first two brackets are. */
export type ReferenceReader = (source: string, opening: number, closing: number) => Target | undefined;

const MAX_LABEL_LENGTH = 100;
const DEFINITION = new RegExp(String.raw`^\[(?!\^)([^[\]\n]{1,${MAX_LABEL_LENGTH}})\]: *<?([^\s<>]+)`, "gm");
const SECOND_LABEL = new RegExp(String.raw`\[([^[\]\n]{0,${MAX_LABEL_LENGTH}})\]`, "y");

/** Collects the `[label]: url` lines. They also stay in the text, so none of their words is lost. */
export function referenceReader(sources: string[]): ReferenceReader {
  const urls = new Map<string, string>();
  for (const [, label = "", url = ""] of sources.join("\n").matchAll(DEFINITION)) {
    if (isLinkTarget(url) && !urls.has(keyOf(label))) urls.set(keyOf(label), url);
  }
  // One long address used thousands of times would make megabytes of HTML.
  let allowance = MAX_TEXT_LENGTH;

  return (source, opening, closing) => {
    if (urls.size === 0 || closing - opening > MAX_LABEL_LENGTH + 1) return undefined;
    const isDefinition = (source[opening - 1] ?? "\n") === "\n" && source[closing + 1] === ":";
    const second = matchAt(SECOND_LABEL, source, closing + 1);
    const url = urls.get(keyOf(second?.[1] || source.slice(opening + 1, closing)));
    if (isDefinition || url === undefined || url.length > allowance) return undefined;
    allowance -= url.length;
    return { url, end: closing + 1 + (second?.[0].length ?? 0) };
  };
}

function keyOf(label: string): string {
  return label.trim().toLowerCase();
}
