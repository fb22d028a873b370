import type { Root } from "mdast";
import { type Cell, type Span, syntaxOf, textOf } from "../inline/cells";
import { DASHES } from "../inline/dash-signs";
import { matchAt } from "../inline/patterns";
import { type Bracketed, findBracketed } from "./bracketed";
import { linesOf } from "./passages";

/** Brackets that stand together, all inside speech or all outside it. */
interface Cluster extends Span {
  members: Bracketed[];
}

const BRACKETS = new Set("[{(");
const COLON = /\s*:/y;
const GAP = /^\s*(?::\s*)?$/;
/** What may open a speech without being one of its words. */
const OPENER = new RegExp(String.raw`[\s:"“«»<>${DASHES}]`);

/** Turns brackets that say how something is spoken into tags. Runs after the guessing, whose speech counts too. */
export function remarkTags(): (tree: Root) => void {
  return (tree) => {
    for (const cells of linesOf(tree, BRACKETS)) {
      const syntax = syntaxOf(cells);
      const indent = syntax.search(/\S/);
      const tags: Bracketed[] = [];
      for (const cluster of findClusters(cells, syntax)) {
        for (const tag of tagsOf(cluster, cells, syntax, indent)) tags.push(tag);
      }
      for (const tag of tags) replaceWithTag(cells, syntax, tag);
    }
  };
}

function findClusters(cells: Cell[], syntax: string): Cluster[] {
  const clusters: Cluster[] = [];
  for (const member of findBracketed(syntax)) {
    const last = clusters.at(-1);
    const sameVoice = last && cells[last.start]?.speech === cells[member.start]?.speech;
    if (sameVoice && GAP.test(syntax.slice(last.end, member.start))) {
      last.members.push(member);
      last.end = member.end;
    } else {
      clusters.push({ start: member.start, end: member.end, members: [member] });
    }
  }
  return clusters;
}

function tagsOf({ start, end, members }: Cluster, cells: Cell[], syntax: string, indent: number): Bracketed[] {
  const isOpener = (index: number): boolean => OPENER.test(syntax.charAt(index));
  let previous = start - 1;
  while (cells[previous]?.speech && isOpener(previous)) previous--;
  let next = end;
  while (isOpener(next)) next++;

  const inSpeech = Boolean(cells[start]?.speech);
  const interruptsSpeech = inSpeech && Boolean(cells[previous]?.speech);
  const speechFollows = Boolean(cells[next]?.speech);
  if (speechFollows && !interruptsSpeech) return members;

  const standsFirst = interruptsSpeech
    ? speechFollows && /[.!?…]/.test(syntax.charAt(previous))
    : inSpeech || start === indent;
  if (!standsFirst) return [];
  const firstAside = members.findIndex((member) => member.round);
  return firstAside < 0 ? members : members.slice(0, firstAside);
}

function replaceWithTag(cells: Cell[], syntax: string, { start, end }: Span): void {
  const words = textOf(cells.slice(start + 1, end - 1));
  const value = words.trim().replace(/\s*:$/, "");
  const after = end + (matchAt(COLON, syntax, end)?.[0].length ?? 0);

  // Where the brackets were all that parted two words, spaces take their place.
  const spaceBefore = /[\p{L}\p{N}]/u.test(syntax.charAt(start - 1)) ? " " : "";
  const spaceAfter = /\S/.test(syntax.charAt(after)) ? " " : "";
  cells.slice(start, after).forEach((cell, offset, { length }) => {
    cell.text = offset === 0 ? spaceBefore : offset === length - 1 ? spaceAfter : "";
    cell.node = offset === 1 ? { type: "tag", value } : undefined;
    cell.speech = cell.thought = undefined;
  });
}
