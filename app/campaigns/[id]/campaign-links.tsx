import type { ReactNode } from "react";
import { followAction } from "@/app/_actions/campaigns";
import type { Wording } from "@/components/campaigns/wording";
import { ActionButton } from "@/components/ui/action-button";
import { paths } from "@/lib/paths";

interface Props extends Wording {
  signedIn: boolean;
  following: boolean;
  /** Imported authors who have yet to reclaim their writing. */
  unclaimed: number;
}

/** Under a campaign's title: ways to read it, then the viewer's own pages, then the GM's. */
export function CampaignLinks({ campaign, signedIn, following, unclaimed, t }: Props): ReactNode {
  const { id, role } = campaign;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <a className="button" href={paths.campaign(id, "book")}>
          {t("book.read")}
        </a>
        {!signedIn && (
          <a className="button" href={paths.signIn(paths.campaign(id))}>
            {t("campaigns.signInToFollow")}
          </a>
        )}
        {signedIn && !role && (
          <ActionButton
            action={followAction}
            hidden={{ id, following: following ? "" : "on" }}
            className={following ? "button" : "button primary"}
          >
            {t(following ? "campaigns.unfollow" : "campaigns.follow")}
          </ActionButton>
        )}
      </div>
      <div className="tools">
        <a href={paths.campaign(id, "search")}>{t("search.title")}</a>
        <a href={paths.campaign(id, "ledger")}>{t("ledger.title")}</a>
        <a href={paths.rules(campaign.rules.system)}>{t("game.rules")}</a>
        <a href={paths.campaign(id, "feed")}>{t("book.feed.title")}</a>
        {(role || following) && <a href={paths.campaign(id, "notifications")}>{t("inbox.tune")}</a>}
        {(role === "gm" || role === "player") && <a href={paths.campaign(id, "absence")}>{t("turns.absence.title")}</a>}
      </div>
      {role === "gm" && (
        <div className="tools">
          <a href={paths.campaign(id, "members")}>{t("members.title")}</a>
          <a href={paths.campaign(id, "settings")}>{t("campaigns.settings")}</a>
          <a href={paths.campaign(id, "export")}>{t("archive.export.link")}</a>
          {unclaimed > 0 && (
            <a href={paths.campaign(id, "authors")}>{t("archive.authors.waiting", { count: unclaimed })}</a>
          )}
        </div>
      )}
    </>
  );
}
