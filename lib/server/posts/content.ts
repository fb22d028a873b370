import { renderText } from "@/lib/narration/render";
import { RENDERER_VERSION, type TextStyle } from "@/lib/narration/style";
import { besideField, invalid } from "@/lib/refusal";
import { textStyleOf } from "@/lib/server/campaigns/conventions";
import type { Reader } from "@/lib/server/db/client";
import type { SceneTable } from "@/lib/server/scenes/open";

export interface Source {
  text: string;
  notes: string;
}

export type Rendered = ReturnType<typeof renderText>;

export interface Content extends Source, Omit<Rendered, "html"> {
  /** The post's own columns. */
  stored: { html: string; notesHtml: string; renderer: number };
}

/** Rendering happens once, as a text is written, and outside any transaction. */
export function renderContent({ campaign, scene }: SceneTable, { text, notes }: Source): Content {
  if (text.trim() === "" && notes.trim() === "") invalid("emptyPost", "text");
  const style = textStyleOf(campaign, scene);
  const body = renderField("text", text, style);
  const aside = renderField("notes", notes, { ...style, mode: "markdown" });
  return {
    text,
    notes,
    stored: { html: body.html, notesHtml: aside.html, renderer: RENDERER_VERSION },
    imageIds: [...body.imageIds, ...aside.imageIds],
    quotedPostIds: [...body.quotedPostIds, ...aside.quotedPostIds],
  };
}

export function renderField(field: string, text: string, style: TextStyle): Rendered {
  return besideField(field, () => renderText(text, style));
}

/** The text that stands, as it was typed. */
export function currentSource(reader: Reader, postId: string): Promise<Source> {
  return reader.revision.findFirstOrThrow({
    where: { postId, kind: { not: "rolls" } },
    orderBy: { number: "desc" },
    select: { text: true, notes: true },
  });
}
