import type { PhrasingContent, Root } from "mdast";
import { appendCell, type Cell } from "../inline/cells";
import { nodesOfType } from "../nodes";

type Voice = "speech" | "thought";

/** Replaces each passage with the speech, thought, tag and text nodes that its labels describe. */
export function remarkVoices(): (tree: Root) => void {
  return (tree) => {
    for (const block of nodesOfType(tree, "paragraph", "heading")) {
      const [passage] = block.children;
      if (passage?.type === "passage") block.children = voicedNodes(passage.cells);
    }
  };
}

export function voicedNodes(cells: Cell[], voices: Voice[] = ["speech", "thought"]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let index = 0;
  for (let cell; (cell = cells[index]);) {
    const run = (cell.speech || cell.thought) && !isBlank(cell) && longestRun(cells, index, voices);
    if (!run) {
      appendCell(nodes, cell);
      index++;
      continue;
    }
    const innerVoices = voices.filter((voice) => voice !== run.voice);
    const children = voicedNodes(cells.slice(index, run.end), innerVoices);
    if (run.voice === "thought") nodes.push({ type: "thought", children });
    else nodes.push({ type: "speech", whispered: cell.speech === "whispered", children });
    index = run.end;
  }
  return nodes;
}

/** Where both voices start together, the one that lasts longer encloses the other. Trailing spaces stay outside. */
function longestRun(cells: Cell[], start: number, voices: Voice[]): { voice: Voice; end: number } | undefined {
  let longest: { voice: Voice; end: number } | undefined;
  for (const voice of voices) {
    const label = cells[start]?.[voice];
    if (!label) continue;
    let end = start;
    while (cells[end]?.[voice] === label) end++;
    while (isBlank(cells[end - 1])) end--;
    if (end > (longest?.end ?? start)) longest = { voice, end };
  }
  return longest;
}

function isBlank(cell: Cell | undefined): boolean {
  return cell !== undefined && !cell.node && cell.text.trim() === "";
}
