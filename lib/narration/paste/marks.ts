import type { Run } from "./lines";

/** What would be read as a mark, an escape or a link. Dashes, quotes and tags are left to be read as if typed. */
const WOULD_BE_SYNTAX =
  /\\(?![\p{L}\p{N}])|[`~]|(?<!\d)\*|\*(?!\d)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\[(?=\/?[bi]\])|\](?=\( *<?(?:https?:|mailto:|\/))/giu;
/** An address is read whole, so a backslash inside it would break it. */
const ADDRESS = /((?<=^|\s)https?:\/\/[\p{L}\p{N}][\w./:#?&=%+~-]*[a-z\d/](?=\s|$))/iu;

/** Writes the runs of one line as text with marks. */
export function markRuns(runs: Run[]): string {
  return markGroups(runs, "bold", (group) =>
    markGroups(group, "italic", (plain) => groupsOf(plain, "href").map(linkOrText).map(beforeNext).join("")),
  );
}

function markGroups(runs: Run[], format: "bold" | "italic", markInside: (group: Run[]) => string): string {
  const groups = groupsOf(runs, format).map((group) => ({ isMarked: group[0]?.[format], text: markInside(group) }));
  return groups
    .map(({ isMarked, text }, index) => {
      const words = text.trim();
      if (!isMarked || words === "") return text;
      const before = text.startsWith(" ") ? " " : (groups[index - 1]?.text.at(-1) ?? "");
      const after = text.endsWith(" ") ? " " : (groups[index + 1]?.text.at(0) ?? "");
      const [opening, closing] = marksFor(format, before, words, after);
      return text.replace(words, () => opening + words + closing);
    })
    .join("");
}

/** Stars fail between digits and blur into the stars beside them; brackets work anywhere. */
function marksFor(format: "bold" | "italic", before: string, words: string, after: string): [string, string] {
  const edges = [before + words.charAt(0), words.slice(-1) + after];
  const touchesStar = before === "*" || after === "*";
  const needsBrackets = touchesStar || edges.some((edge) => /^\d[\d*]$|^\*\d$/.test(edge));
  if (format === "bold") return needsBrackets ? ["[b]", "[/b]"] : ["**", "**"];
  return needsBrackets ? ["[i]", "[/i]"] : ["*", "*"];
}

function groupsOf(runs: Run[], key: "bold" | "italic" | "href"): Run[][] {
  const groups: Run[][] = [];
  for (const run of runs) {
    const last = groups.at(-1);
    if (last && last[0]?.[key] === run[key]) last.push(run);
    else groups.push([run]);
  }
  return groups;
}

function linkOrText(runs: Run[]): string {
  const text = runs.map((run) => run.text).join("");
  const href = runs[0]?.href;
  const label = text.trim();
  if (!href || label === "") return escapeMarks(text);
  const target = href
    .replace(/[\s<>]/g, encodeURIComponent)
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
  return text.replace(label, () => `[${label.replace(/[\\[\]*_`~]/g, "\\$&")}](${target})`);
}

/** An exclamation mark just before a link would make it an image. */
function beforeNext(text: string, index: number, all: string[]): string {
  return text.endsWith("!") && all[index + 1]?.startsWith("[") ? `${text.slice(0, -1)}\\!` : text;
}

function escapeMarks(text: string): string {
  return text
    .split(ADDRESS)
    .map((piece, index) => (index % 2 === 0 ? piece.replace(WOULD_BE_SYNTAX, "\\$&") : piece))
    .join("");
}
