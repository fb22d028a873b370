import type { ReactNode } from "react";
import { GuideLink } from "@/components/site/guide-link";
import { Empty } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { T } from "@/messages/translate";

/** A scene with no posts is the first thing that a new GM sees, so it says what else there is to do. */
export function EmptyScene({ page: { campaign, obstacleToWriting }, t }: { page: ScenePage; t: T }): ReactNode {
  if (obstacleToWriting) return <Empty>{t("scenes.empty")}</Empty>;
  const guide = campaign.role === "gm" ? "gm" : "player";
  return (
    <Empty>
      <p>{t("scenes.emptyForWriter")}</p>
      {guide === "gm" && <a href={paths.campaign(campaign.id, "members")}>{t("scenes.invite")}</a>}
      <GuideLink guide={guide} t={t} />
    </Empty>
  );
}
