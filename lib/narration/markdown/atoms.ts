import { characterEntities } from "character-entities";
import { nodeCell, plainCells } from "../inline/cells";
import { linkCell } from "../inline/link";
import { findAll, matchAt } from "../inline/patterns";
import type { AtomReader } from "../inline/scan";
import { isLinkTarget } from "../targets";

const BACKTICKS = /`+/y;
const ANGLED = /<([^\s<>]+)>/y;
const EMAIL = /(?<![\p{L}\p{N}_.+/-])[a-z\d][\w.+-]*@[a-z\d-]+(?:\.[a-z\d-]+)+/iuy;
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z\d]{2,31}));/iy;

export function codeSpans(source: string): AtomReader {
  // Last first, so that finding the next run of a length is a pop and never a search.
  const runsByLength = new Map<number, number[]>();
  for (const run of findAll(/`+/g, source).reverse()) {
    const starts = runsByLength.get(run[0].length) ?? [];
    starts.push(run.index);
    runsByLength.set(run[0].length, starts);
  }

  return (position) => {
    const opening = source[position] === "`" && matchAt(BACKTICKS, source, position)?.[0];
    if (!opening) return undefined;
    const starts = runsByLength.get(opening.length) ?? [];
    while ((starts.at(-1) ?? Infinity) <= position) starts.pop();
    const closing = starts.at(-1);
    if (closing === undefined) return { cells: plainCells(opening), end: position + opening.length };

    const code = source.slice(position + opening.length, closing).replaceAll("\n", " ");
    const isPadded = code.startsWith(" ") && code.endsWith(" ") && code.trim() !== "";
    const value = isPadded ? code.slice(1, -1) : code;
    return { cells: [nodeCell({ type: "inlineCode", value })], end: closing + opening.length };
  };
}

export function angledAddresses(source: string): AtomReader {
  return (position) => {
    const address = source[position] === "<" && matchAt(ANGLED, source, position)?.[1];
    if (!address) return undefined;
    const url = matchAt(EMAIL, address, 0)?.[0] === address ? `mailto:${address}` : address;
    // `</b>` is raw HTML, not a link to the page `/b`.
    if (url.startsWith("/") || !isLinkTarget(url)) return undefined;
    return { cells: [linkCell(url, address)], end: position + address.length + 2 };
  };
}

export function emailAddresses(source: string): AtomReader {
  const mayHaveAny = source.includes("@");
  return (position) => {
    const address = mayHaveAny && matchAt(EMAIL, source, position)?.[0];
    return address ? { cells: [linkCell(`mailto:${address}`, address)], end: position + address.length } : undefined;
  };
}

export function entities(source: string): AtomReader {
  return (position) => {
    const match = source[position] === "&" && matchAt(ENTITY, source, position);
    const text = match && decodeEntity(match);
    return text ? { cells: plainCells(text), end: position + match[0].length } : undefined;
  };
}

function decodeEntity([, decimal, hexadecimal = "", name]: RegExpExecArray): string | undefined {
  if (name) return Object.hasOwn(characterEntities, name) ? characterEntities[name] : undefined;
  const codePoint = decimal ? Number(decimal) : parseInt(hexadecimal, 16);
  const character = codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : "";
  return /^[^\p{Cc}\p{Cs}]$/u.test(character) ? character : undefined;
}

/** Every line break is kept anyway, so the backslash that asks for one is dropped. */
export function escapedLineBreaks(source: string): AtomReader {
  return (position) => (source.startsWith("\\\n", position) ? { cells: [], end: position + 1 } : undefined);
}
