import type { ReactNode } from "react";
import { keepPlaceAction } from "@/app/_actions/readers";
import { AudienceLabel } from "@/components/audience/audience-label";
import { ActionButton } from "@/components/ui/action-button";
import { PageDrawn } from "@/components/ui/page-fallback";
import { paths } from "@/lib/paths";
import type { BookPage, BookRequest } from "@/lib/server/book/page";
import type { T } from "@/messages/translate";
import { NotesSwitch } from "./notes-switch";
import { BookPassage } from "./passage";
import { bookPath } from "./place";

export function ChapterPage({ page, signedIn, t }: { page: BookPage; signedIn: boolean; t: T }): ReactNode {
  const { campaign, chapter, passages, withNotes, previousId, nextId, previousChapter, nextChapter } = page;
  const wording = { campaign, t };
  const firstId = passages[0]?.id ?? "";
  const link = (to: BookRequest, rel: "prev" | "next", label: string): ReactNode => (
    <a
      className={rel === "next" ? "button primary" : "button"}
      rel={rel}
      href={bookPath(campaign.id, { ...to, withNotes })}
    >
      {rel === "next" ? `${label} →` : `← ${label}`}
    </a>
  );
  const back = previousId
    ? link({ from: previousId }, "prev", t("book.previous"))
    : previousChapter && link({ scene: previousChapter.id }, "prev", t("book.previousChapter"));
  const onward = nextId
    ? link({ from: nextId }, "next", t("book.next"))
    : nextChapter && link({ scene: nextChapter.id }, "next", t("book.nextChapter", { title: nextChapter.title }));

  return (
    <div className="page book" data-opening={!previousId || undefined}>
      <PageDrawn />
      <div className="book-bar">
        <a href={paths.campaign(campaign.id, "book")}>{t("book.contents")}</a>
        <NotesSwitch
          campaignId={campaign.id}
          sceneId={chapter.id}
          firstId={firstId}
          signedIn={signedIn}
          on={withNotes}
          label={t("book.notesSwitch")}
        />
      </div>
      <header className="chapter-head">
        <p className="eyebrow">{`${campaign.title} · ${t("book.chapter", { number: chapter.number })}`}</p>
        <h1 lang={campaign.language}>{chapter.title}</h1>
        <AudienceLabel audience={chapter.cast} {...wording} />
        {previousId && back}
      </header>
      <div className="passages">
        {passages.map((passage) => (
          <BookPassage key={passage.id} passage={passage} {...wording} />
        ))}
      </div>
      {!onward && <p className="colophon">{t(campaign.state === "finished" ? "book.theEnd" : "book.soFar")}</p>}
      <nav className="book-pager" aria-label={t("book.pages")}>
        {onward}
        {back}
        <a className="py-2" href={paths.inScene(chapter.id, passages.at(-1)?.id ?? "")}>
          {t("book.toScene")}
        </a>
      </nav>
      {signedIn && (
        <div className="without-script self-center">
          <ActionButton action={keepPlaceAction} hidden={{ id: firstId }}>
            {t("book.keepPlace")}
          </ActionButton>
        </div>
      )}
    </div>
  );
}
