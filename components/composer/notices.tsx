"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Prose } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import { type Draft, joined } from "@/lib/drafts";
import type { ComposerResult } from "./composer-result";
import type { DraftKeeper } from "./draft-keeper";

export function Meanwhile({ posts }: { posts: NonNullable<ComposerResult["meanwhile"]> }): ReactNode {
  const t = useT();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Newer browsers return a promise from this, which React would call as a clean-up.
    box.current?.scrollIntoView({ block: "nearest" });
  }, [posts]);
  return (
    <div ref={box} className="aside warning stack" role="alert">
      <p className="font-semibold">{t("composer.meanwhile", { count: posts.length })}</p>
      {posts.map(({ id, name, html }) => (
        <div key={id}>
          <p className="speaker">{name}</p>
          <Prose html={html} />
        </div>
      ))}
    </div>
  );
}

export function DisplacedDraft({ displaced, keeper }: { displaced: Draft; keeper: DraftKeeper }): ReactNode {
  const t = useT();
  function add(): void {
    keeper.change(joined(keeper.read().draft, displaced));
    keeper.dismiss(displaced);
  }
  return (
    <div className="aside warning stack gap-2" role="status">
      <p className="font-semibold">{t("composer.displaced")}</p>
      <p className="plain-text">{displaced.text || displaced.notes || displaced.privateNotes[0]?.text}</p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={add}>
          {t("composer.addDisplaced")}
        </button>
        <button type="button" className="button quiet danger" onClick={() => keeper.dismiss(displaced)}>
          {t("composer.discardDisplaced")}
        </button>
      </div>
    </div>
  );
}
