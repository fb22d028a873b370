import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { BookDownloads } from "@/components/book/book-downloads";
import { Contents } from "@/components/book/contents";
import { bookWords } from "@/components/book/words";
import { PageDrawn } from "@/components/ui/page-fallback";
import { Empty, Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { BookContents } from "@/lib/server/book/contents";
import type { T } from "@/messages/translate";

export function FrontPage({ contents, signedIn, t }: { contents: BookContents; signedIn: boolean; t: T }): ReactNode {
  const { campaign, authors, chapters, place } = contents;
  const words = bookWords({ campaign, t });
  return (
    <div className="page book">
      <PageDrawn />
      <header className="title-page">
        <h1 lang={campaign.language}>{campaign.title}</h1>
        <p className="hint">{words.authors(authors)}</p>
        {campaign.synopsis && (
          <p className="plain-text italic" lang={campaign.language}>
            {campaign.synopsis}
          </p>
        )}
      </header>
      {chapters.length === 0 ? (
        <Empty>{t("book.empty")}</Empty>
      ) : (
        <ClientMessages of={["book", "downloads"]}>
          <Contents
            campaignId={campaign.id}
            chapters={chapters.map(({ id, title, cast }) => ({ id, title, seenBy: words.audience(cast) }))}
            place={signedIn ? place : undefined}
          />
          <div className="screen-only">
            <Section title={t("book.download.title")}>
              <BookDownloads campaignId={campaign.id} mayHoldSecrets={campaign.role !== null} />
            </Section>
          </div>
        </ClientMessages>
      )}
      <p className="screen-only flex flex-wrap justify-center gap-x-6 gap-y-2">
        <a href={paths.campaign(campaign.id)}>{t("book.toCampaign")}</a>
        <a href={paths.campaign(campaign.id, "feed")}>{t("book.feed.title")}</a>
      </p>
    </div>
  );
}
