"use client";

import { memo, type ReactNode } from "react";
import { bindDashes } from "@/lib/narration/html/bind-dashes";

/**
 * The preview's HTML, a block at a time: only the paragraph being typed is drawn again, and the browser skips those
 * that are out of view. It must come from the narration pipeline, which sanitises it.
 */
export const PreviewText = memo(function PreviewText({ html, lang }: { html: string; lang: string }): ReactNode {
  const template = document.createElement("template");
  template.innerHTML = bindDashes(html);
  const copies = new Map<string, number>();
  return (
    <div className="prose" lang={lang}>
      {[...template.content.children].map(({ outerHTML }) => {
        const copy = (copies.get(outerHTML) ?? 0) + 1;
        copies.set(outerHTML, copy);
        return <Block key={copy + outerHTML} html={outerHTML} />;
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
