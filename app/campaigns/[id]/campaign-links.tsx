import type { ReactNode } from "react";
import { followAction } from "@/app/_actions/campaigns";
import type { Wording } from "@/components/campaigns/wording";
import { ActionButton } from "@/components/ui/action-button";
import { Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { plays } from "@/lib/policy/seat";

type Props = Wording & { following: boolean };

/** Under a campaign's title, after its children: ways to read it, and what its GM comes for most. */
export function CampaignLinks({
  campaign,
  signedIn,
  following,
  hasStory,
  t,
  children,
}: Props & { signedIn: boolean; hasStory: boolean; children: ReactNode }): ReactNode {
  const { id, role } = campaign;
  return (
    <>
      <div className="actions empty:hidden">
        {children}
        {hasStory && (
          <a className="button" href={paths.campaign(id, "book")}>
            {t("book.read")}
          </a>
        )}
        {!signedIn && (
          <a className="button" href={paths.signIn(paths.campaign(id))}>
            {t("campaigns.signInToFollow")}
          </a>
        )}
        {signedIn && !role && (
          <ActionButton action={followAction} hidden={{ id, following: following ? "" : "on" }}>
            {t(following ? "campaigns.unfollow" : "campaigns.follow")}
          </ActionButton>
        )}
      </div>
      <div className="tools">
        {role === "gm" && <a href={paths.campaign(id, "members")}>{t("members.title")}</a>}
        {role === "gm" && <a href={paths.campaign(id, "settings")}>{t("campaigns.settings")}</a>}
        <a href={paths.campaign(id, "search")}>{t("search.title")}</a>
        <a href={paths.campaign(id, "ledger")}>{t("ledger.title")}</a>
      </div>
    </>
  );
}

/** The pages that are seldom needed, which come after the story. */
export function MoreLinks({ campaign, following, t }: Props): ReactNode {
  const { id, role } = campaign;
  return (
    <Section title={t("campaigns.more")}>
      <p className="grid grid-cols-2 gap-x-4 *:py-2.5 sm:flex sm:flex-wrap sm:gap-x-6">
        <a href={paths.rules(campaign.rules.system)}>{t("game.rules")}</a>
        {(role || following) && <a href={paths.campaign(id, "notifications")}>{t("inbox.tune")}</a>}
        {plays(campaign) && <a href={paths.campaign(id, "absence")}>{t("turns.absence.title")}</a>}
        <a href={paths.campaign(id, "feed")}>{t("book.feed.title")}</a>
        {role === "gm" && <a href={paths.campaign(id, "export")}>{t("archive.export.link")}</a>}
      </p>
    </Section>
  );
}
