import type { ReactNode } from "react";
import { Prose } from "@/components/ui/page";
import type { T } from "@/messages/translate";

export function GameNotes({ html, lang, t }: { html: string; lang: string; t: T }): ReactNode {
  return (
    html && (
      <div className="aside">
        <span className="eyebrow">{t("common.gameNotes")}</span>
        <Prose html={html} className="notes" lang={lang} />
      </div>
    )
  );
}
