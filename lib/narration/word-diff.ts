import { diffArrays } from "diff";

export interface DiffPiece {
  kind: "same" | "added" | "removed";
  text: string;
}

/** Words with their accents, then sentences, then lines. Each pattern keeps every character. */
const GRAINS = [/[\p{L}\p{M}\p{N}]+|\s+|./gsu, /[^.!?…\n]+[.!?…\n]*|[.!?…\n]+/g, /[^\n]+|\n+/g];

/** A diff costs up to its pieces times its edits, and its edits squared, so both are capped. */
const MAX_EDITS = 600;
const MAX_COMPARISONS = 10_000_000;

/** What changed between two versions: word by word, or in coarser pieces when very much did. */
export function wordDiff(before: string, after: string): DiffPiece[] {
  for (const grain of GRAINS) {
    const pieces = diffPieces(before.match(grain) ?? [], after.match(grain) ?? []);
    if (pieces) return pieces;
  }
  const whole: DiffPiece[] = [
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ];
  return whole.filter((piece) => piece.text !== "");
}

function diffPieces(before: string[], after: string[]): DiffPiece[] | undefined {
  const maxEditLength = Math.min(MAX_EDITS, Math.floor(MAX_COMPARISONS / (before.length + after.length + 1)));
  return diffArrays(before, after, { maxEditLength })?.map(({ added, removed, value }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value.join(""),
  }));
}
