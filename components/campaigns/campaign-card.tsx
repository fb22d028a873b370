import type { ReactNode } from "react";
import { Limits, TermBadges } from "@/components/recruitment/terms";
import { paths } from "@/lib/paths";
import { scoped } from "@/messages/translate";
import { roleName, type Wording } from "./wording";

export function CampaignCard({ campaign, t, children }: Wording & { children?: ReactNode }): ReactNode {
  return (
    <li className="card stack gap-2">
      <h2 className="text-xl" lang={campaign.language}>
        <a href={paths.campaign(campaign.id)}>{campaign.title}</a>
      </h2>
      <CampaignFacts campaign={campaign} t={t} />
      {campaign.synopsis && (
        <p className="plain-text line-clamp-3" lang={campaign.language}>
          {campaign.synopsis}
        </p>
      )}
      <Limits campaign={campaign} t={t} className="line-clamp-2" />
      {children}
    </li>
  );
}

export function CampaignFacts({ campaign, t }: Wording): ReactNode {
  return (
    <p className="badges">
      {campaign.role && <span className="badge strong">{roleName(campaign.role, { campaign, t })}</span>}
      {campaign.takenDown && <span className="badge grave">{t("lifecycle.takenDown")}</span>}
      <TermBadges campaign={campaign} t={t} />
      <span className="badge">{scoped(t, "dice")(`systems.${campaign.rules.system}`)}</span>
      <span className="badge">{t(`common.languages.${campaign.language}`)}</span>
      {campaign.visibility !== "public" && (
        <span className="badge">{t(`campaigns.visibilities.${campaign.visibility}`)}</span>
      )}
      {campaign.sample && <span className="badge">{t("campaigns.sample")}</span>}
    </p>
  );
}
