// The narration pipeline, which is fetched only once someone writes.
import { findHints } from "@/lib/narration/hints";
import { renderText } from "@/lib/narration/render";
import { Refusal } from "@/lib/refusal";
import { refusalMessage, scoped, type T } from "@/messages/translate";
import type { EditorSetup } from "./editor-setup";

export { richTextToMarks } from "@/lib/narration/paste";

export interface Preview {
  html: string;
  hints: string[];
  /** Why the text could not be posted as it is. */
  problem: string | null;
}

export function preview(
  text: string,
  { style, language, hints }: EditorSetup,
  characterName: string | null,
  t: T,
): Preview {
  try {
    const found = findHints(text, { style, language, characterName, kinds: hints });
    return {
      html: renderText(text, style).html,
      hints: found.map(({ kind, excerpt }) => scoped(t, "hints")(kind, { excerpt })),
      problem: null,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { html: "", hints: [], problem: refusalMessage(error, t) };
  }
}
