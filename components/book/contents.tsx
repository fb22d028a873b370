"use client";

import type { ReactNode } from "react";
import { Section } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import { useScripted } from "@/components/ui/use-scripted";
import type { Place } from "@/lib/server/book/contents";
import { bookPath, guestPlace } from "./place";

interface Props {
  campaignId: string;
  chapters: { id: string; title: string; seenBy: string }[];
  /** Undefined for a guest, whose place is in their browser. */
  place: Place | null | undefined;
}

export function Contents({ campaignId, chapters, place: own }: Props): ReactNode {
  const t = useT();
  const scripted = useScripted();
  const kept = own === undefined && scripted ? guestPlace(campaignId) : own;
  const place = chapters.some(({ id }) => id === kept?.sceneId) ? kept : null;
  return (
    <>
      <a
        className="button primary self-center"
        href={bookPath(campaignId, place ? { from: place.postId } : { scene: chapters[0]?.id })}
      >
        {t(place ? "book.resume" : "book.begin")}
      </a>
      <Section title={t("book.contents")}>
        <ol className="contents-list">
          {chapters.map(({ id, title, seenBy }) => (
            <li key={id}>
              <a href={bookPath(campaignId, { scene: id })}>{title}</a>
              {seenBy && <span className="badge secret">{seenBy}</span>}
              {id === place?.sceneId && <span className="badge strong">{t("book.yourPlace")}</span>}
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}
