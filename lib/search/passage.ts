import type { Element, RootContent } from "hast";
import { readHtml } from "@/lib/narration/html/read";

/** A rendered text as plain text. */
export interface Passage {
  text: string;
  /** The same with all but speech blanked, so that a place in one is a place in the other. */
  spoken: string;
}

/** In a story, and nowhere else, what is strong is speech. */
export function readPassage(parts: { html: string; isStory: boolean }[]): Passage {
  const passage = { text: "", spoken: "" };
  function add(text: string, isSpeech: boolean): void {
    passage.text += text;
    passage.spoken += isSpeech ? text : " ".repeat(text.length);
  }
  function read(node: RootContent, voice: Voice): void {
    if (node.type === "text") add(node.value, voice === "speech");
    if (node.type !== "element") return;
    // A tag is set apart by its box, with or without a space.
    const edge = "dataTag" in node.properties || node.tagName === "img" ? " " : "";
    add(edge, false);
    for (const child of node.children) read(child, voiceIn(node, voice));
    add(edge, false);
  }
  for (const { html, isStory } of parts.filter((part) => part.html !== "")) {
    for (const node of readHtml(html)) read(node, isStory ? "narration" : "silent");
    add("\n", false);
  }
  return passage;
}

type Voice = "narration" | "speech" | "silent";

/** Quoted speech is someone else's, and a tag is not said aloud. */
function voiceIn({ tagName, properties }: Element, outer: Voice): Voice {
  if (tagName === "blockquote" || "dataTag" in properties) return "silent";
  return tagName === "strong" && outer === "narration" ? "speech" : outer;
}
