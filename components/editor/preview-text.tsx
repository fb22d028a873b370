"use client";

import { memo, type ReactNode } from "react";

/**
 * The preview's HTML, a block at a time: only the paragraph being typed is drawn again, and the browser skips those
 * that are out of view. It must come from the narration pipeline, which sanitises it.
 */
export const PreviewText = memo(function PreviewText({ blocks, lang }: { blocks: string[]; lang: string }): ReactNode {
  const copies = new Map<string, number>();
  return (
    <div className="prose" lang={lang}>
      {blocks.map((html) => {
        const copy = (copies.get(html) ?? 0) + 1;
        copies.set(html, copy);
        return <Block key={copy + html} html={html} />;
      })}
    </div>
  );
});

const Block = memo(function Block({ html }: { html: string }): ReactNode {
  return (
    <div
      className="[contain-intrinsic-height:auto_5lh] [content-visibility:auto]"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
});
