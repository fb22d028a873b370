import type { ReactNode } from "react";
import { CampaignFacts } from "@/components/campaigns/campaign-card";
import { ContinueReading, UnreadLink } from "@/components/scenes/unread";
import { paths } from "@/lib/paths";
import type { HomeCampaign } from "@/lib/server/turns/home";
import type { T } from "@/messages/translate";
import { Waiting } from "./waiting";

const MOST_SCENES = 6;

export function HomeCampaignCard({ campaign, absent, scenes, t }: HomeCampaign & { t: T }): ReactNode {
  const more = scenes.length - MOST_SCENES;
  return (
    <li className="card stack gap-3">
      <h3 className="font-display text-xl leading-tight" lang={campaign.language}>
        <a href={paths.campaign(campaign.id)}>{campaign.title}</a>
      </h3>
      <CampaignFacts campaign={campaign} t={t} />
      {!campaign.role && <p className="hint">{t("home.following")}</p>}
      {absent && <a href={paths.campaign(campaign.id, "absence")}>{t("home.absent")}</a>}
      <ul className="ruled tight empty:hidden">
        {scenes
          .toSorted((one, other) => Number(other.unread > 0) - Number(one.unread > 0))
          .slice(0, MOST_SCENES)
          .map((scene) => (
            <li key={scene.id}>
              <p className="badges">
                <a
                  href={scene.firstUnreadId ? paths.inScene(scene.id, scene.firstUnreadId) : paths.scene(scene.id)}
                  className="font-serif font-semibold"
                  lang={campaign.language}
                >
                  {scene.title}
                </a>
                <UnreadLink scene={scene} t={t} />
              </p>
              <Waiting waiting={scene.waiting} campaign={campaign} t={t} />
            </li>
          ))}
      </ul>
      {more > 0 && <a href={paths.campaign(campaign.id)}>{t("home.moreScenes", { count: more })}</a>}
      <ContinueReading scenes={scenes} t={t} />
    </li>
  );
}
