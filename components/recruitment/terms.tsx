import type { ReactNode } from "react";
import type { Wording } from "@/components/campaigns/wording";
import { paths } from "@/lib/paths";
import { seatsOnOffer } from "@/lib/policy/state";
import type { RecruitmentView } from "@/lib/server/applications/queries";

export function TermBadges({ campaign, t }: Wording): ReactNode {
  const { state, pace, rating } = campaign;
  const count = seatsOnOffer(campaign);
  return (
    <>
      {state !== "playing" && <span className="badge">{t(`lifecycle.states.${state}`)}</span>}
      {count > 0 && <span className="badge strong">{t("recruitment.seats", { count })}</span>}
      {pace !== null && <span className="badge">{t("recruitment.perWeek", { count: pace })}</span>}
      {rating && <span className="badge">{t(`recruitment.ratings.${rating}`)}</span>}
    </>
  );
}

export function Limits({ campaign, t, className = "" }: Wording & { className?: string }): ReactNode {
  return (
    campaign.limits && (
      <p className={`hint whitespace-pre-wrap ${className}`}>
        <b>{t("recruitment.limits")}:</b> <span lang={campaign.language}>{campaign.limits}</span>
      </p>
    )
  );
}

/** On a campaign's page: its limits, and the way to apply or to answer those who have. */
export function Recruitment({ recruitment, ...wording }: Wording & { recruitment: RecruitmentView }): ReactNode {
  const { campaign, t } = wording;
  const { waiting, hasApplied, canApply } = recruitment;
  const isGm = campaign.role === "gm";
  return (
    <>
      <Limits {...wording} />
      {isGm && waiting > 0 && (
        <p className="aside warning">
          <a href={paths.campaign(campaign.id, "applications")}>{t("recruitment.waiting", { count: waiting })}</a>
        </p>
      )}
      {(canApply || (hasApplied && campaign.role !== "player")) && (
        <a className={`button sm:self-start ${canApply ? "primary" : ""}`} href={paths.campaign(campaign.id, "apply")}>
          {t(canApply ? "recruitment.apply" : "recruitment.yours")}
        </a>
      )}
    </>
  );
}
