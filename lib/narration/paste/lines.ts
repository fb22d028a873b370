import type { Element, Nodes, Root } from "hast";
import { normalise } from "../normalise";
import { MAX_NESTING } from "../style";
import { isLinkTarget } from "../targets";
import { type Formatting, formattingInside, UNFORMATTED } from "./formatting";

export interface Run extends Formatting {
  text: string;
}

export interface PastedLine {
  /** Whether a blank line stands before it. */
  opensParagraph: boolean;
  quoteDepth: number;
  /** A heading's `# `, an item's bullet. */
  prefix: string;
  runs: Run[];
}

const UNSEEN = /^(?:head|script|style|title|template|noscript|xml|svg)$/;
const PARAGRAPH = /^(?:p|h[1-6]|blockquote|pre|ul|ol|dl|table|hr|figure|section|article)$/;
const LINE = /^(?:div|li|tr|dt|dd|caption|figcaption|header|footer|address|center|summary)$/;

/** Lays pasted HTML out in lines, as a browser would. */
export function pastedLines(tree: Root): PastedLine[] {
  const lines: PastedLine[] = [];
  /** Line endings owed before the next text: 1 for a new line, 2 for a new paragraph. */
  let breaks = 2;
  let prefix = "";
  let quoteDepth = 0;
  const lastNumbers = new Map<Element, number>();

  function write(text: string, formatting: Formatting): void {
    if (breaks > 0) {
      if (text.trim() === "") return;
      lines.push({ opensParagraph: breaks > 1, quoteDepth: Math.min(quoteDepth, MAX_NESTING), prefix, runs: [] });
      breaks = 0;
      prefix = "";
    }
    const runs = lines.at(-1)?.runs ?? [];
    const spaced = text.replace(/\s+/g, " ");
    const kept = (runs.at(-1)?.text ?? " ").endsWith(" ") ? spaced.trimStart() : spaced;
    if (kept !== "") runs.push({ ...formatting, text: kept });
  }

  function walk(node: Nodes, formatting: Formatting, parent?: Element): void {
    if (node.type === "text") {
      const text = normalise(node.value);
      (formatting.keepsLineBreaks ? text.split("\n") : [text]).forEach((line, index) => {
        if (index > 0) breaks++;
        write(line, formatting);
      });
    } else if (node.type === "element" && !UNSEEN.test(node.tagName)) {
      walkElement(node, formattingInside(node, formatting), parent);
    }
  }

  function walkElement(element: Element, formatting: Formatting, parent?: Element): void {
    const { tagName, properties } = element;
    // Word and Google Docs put a paragraph inside every item and cell.
    const isWrapper = tagName === "p" && /^(?:li|td|th)$/.test(parent?.tagName ?? "");
    const gap = isWrapper ? 0 : PARAGRAPH.test(tagName) ? 2 : LINE.test(tagName) ? 1 : 0;
    breaks = Math.max(breaks, gap);

    if (tagName === "br") breaks++;
    else if (tagName === "hr") write("---", UNFORMATTED);
    else if (tagName === "img") writeImage(String(properties.src ?? ""), String(properties.alt ?? ""), formatting);
    else if (tagName === "li") prefix = nextBullet(parent);
    else if (/^h[1-6]$/.test(tagName)) prefix = `${"#".repeat(Number(tagName[1]))} `;
    else if (/^t[dh]$/.test(tagName) && breaks === 0) write(" | ", UNFORMATTED);
    else if (isWrapper) write(" ", UNFORMATTED);

    if (tagName === "blockquote") quoteDepth++;
    for (const child of element.children) walk(child, formatting, element);
    if (tagName === "blockquote") quoteDepth--;
    if (/^(?:li|h[1-6])$/.test(tagName)) prefix = "";
    breaks = Math.max(breaks, gap);
  }

  /** `•` and not `-`, which a story would read as dialogue. */
  function nextBullet(list: Element | undefined): string {
    if (list?.tagName !== "ol") return "• ";
    const { start } = list.properties;
    const number = (lastNumbers.get(list) ?? (typeof start === "number" ? start : 1) - 1) + 1;
    lastNumbers.set(list, number);
    return `${number}. `;
  }

  function writeImage(source: string, alt: string, formatting: Formatting): void {
    const href = formatting.href ?? (isLinkTarget(source) ? source : undefined);
    write(normalise(alt) || (href ?? ""), { ...formatting, href });
  }

  for (const child of tree.children) walk(child, UNFORMATTED);
  return lines;
}
