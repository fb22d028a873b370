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
    if (pieces) return inPhrases(pieces);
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

/** Changed words with only spaces between them read better as one removal and one addition. */
function inPhrases(pieces: DiffPiece[]): DiffPiece[] {
  const phrases: DiffPiece[] = [];
  const change = { removed: "", added: "" };
  for (const [index, { kind, text }] of pieces.entries()) {
    const bridges = kind === "same" && text === " " && index > 0 && index < pieces.length - 1;
    if (kind === "same" && !bridges) {
      phrases.push({ kind: "removed", text: change.removed }, { kind: "added", text: change.added }, { kind, text });
      change.removed = change.added = "";
    } else {
      if (kind !== "added") change.removed += text;
      if (kind !== "removed") change.added += text;
    }
  }
  phrases.push({ kind: "removed", text: change.removed }, { kind: "added", text: change.added });
  return phrases.filter(({ text }) => text !== "");
}
