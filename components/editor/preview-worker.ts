// Reading a long text takes a slow phone longer than the gap between two keystrokes, so it has a thread of its own.
import { findHints, type Hint } from "@/lib/narration/hints";
import { bindDashes } from "@/lib/narration/html/bind-dashes";
import { renderBlocks } from "@/lib/narration/render";
import { Refusal } from "@/lib/refusal";
import type { EditorSetup } from "./editor-setup";

export interface PreviewRequest {
  text: string;
  setup: EditorSetup;
  characterName: string | null;
}

export interface Preview {
  /** HTML. */
  blocks: string[];
  hints: Hint[];
  /** Why the text could not be posted as it is. */
  problem: Pick<Refusal, "code" | "values"> | null;
}

function preview({ text, setup: { style, language, hints }, characterName }: PreviewRequest): Preview {
  try {
    const blocks = renderBlocks(text, style).map(bindDashes);
    return { blocks, hints: findHints(text, { style, language, characterName, kinds: hints }), problem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { blocks: [], hints: [], problem: { code: error.code, values: error.values } };
  }
}

addEventListener("message", ({ data }: MessageEvent<PreviewRequest>) => postMessage(preview(data)));
