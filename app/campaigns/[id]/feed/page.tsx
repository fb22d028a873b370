import type { ReactNode } from "react";
import { createFeedKeyAction, revokeFeedKeyAction } from "@/app/_actions/readers";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { FeedList } from "@/components/book/feed-list";
import { campaignTrail } from "@/components/campaigns/wording";
import { ActionButton, ConfirmedButton } from "@/components/ui/action-button";
import { Page, Section } from "@/components/ui/page";
import { getFeeds } from "@/lib/server/feeds/addresses";

export const generateMetadata = titled((t) => t("book.feed.title"));

export default async function FeedsPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, open, personal } = await shown(getFeeds(viewer, (await params).id));
  const hidden = { id: campaign.id };
  return (
    <Page title={t("book.feed.title")} trail={campaignTrail(campaign)} lead={<p>{t("book.feed.lead")}</p>}>
      {open && (
        <Section title={t("book.feed.open")}>
          <FeedList feeds={open} t={t} />
        </Section>
      )}
      {(campaign.role || personal) && (
        <Section title={t("book.feed.personal")}>
          <p>{t("book.feed.personalHint")}</p>
          {personal ? (
            <>
              <FeedList feeds={personal} t={t} />
              <ConfirmedButton
                action={revokeFeedKeyAction}
                hidden={hidden}
                summary={t("book.feed.revoke")}
                warning={t("book.feed.revokeWarning")}
              >
                {t("common.revoke")}
              </ConfirmedButton>
            </>
          ) : (
            <ActionButton action={createFeedKeyAction} hidden={hidden} className="button primary">
              {t("book.feed.create")}
            </ActionButton>
          )}
        </Section>
      )}
    </Page>
  );
}
