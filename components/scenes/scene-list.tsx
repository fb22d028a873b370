import type { ReactNode } from "react";
import { moveSceneAction } from "@/app/_actions/scenes";
import type { Wording } from "@/components/campaigns/wording";
import { Waiting } from "@/components/turns/waiting";
import { ActionButton } from "@/components/ui/action-button";
import { Time } from "@/components/ui/time";
import { paths } from "@/lib/paths";
import { plays } from "@/lib/policy/seat";
import type { SceneSummary } from "@/lib/server/scenes/list";
import { speakerName } from "@/messages/speaker-name";
import { SceneBadges } from "./scene-lead";
import { UnreadLink } from "./unread";

export function SceneList({ scenes, ...wording }: Wording & { scenes: SceneSummary[] }): ReactNode {
  const { campaign, t } = wording;
  const move = (scene: SceneSummary, direction: "up" | "down"): ReactNode => (
    <ActionButton
      action={moveSceneAction}
      hidden={{ id: scene.id, direction }}
      className="button quiet"
      label={t(`scenes.move.${direction}`, { title: scene.title })}
    >
      {direction === "up" ? "↑" : "↓"}
    </ActionButton>
  );
  return (
    <ol className="ruled">
      {scenes.map((scene, index) => (
        <li key={scene.id} className="flex items-center gap-1">
          <div className="min-w-0 grow">
            <p className="badges">
              {/* Players come to reply, and readers to read from the start. */}
              <a
                href={paths.scene(scene.id) + (plays(campaign) ? "" : "?page=first")}
                className="font-serif text-lg font-semibold"
                lang={campaign.language}
              >
                {scene.title}
              </a>
              <SceneBadges scene={scene} {...wording} />
              <UnreadLink scene={scene} t={t} />
            </p>
            <p className="hint">
              {t("scenes.postCount", { count: scene.posts })}
              {scene.lastPost && (
                <>
                  {` · ${speakerName(scene.lastPost.speaker, t)}, `}
                  <Time at={scene.lastPost.at} t={t} />
                </>
              )}
            </p>
            <Waiting waiting={scene.waiting} {...wording} />
          </div>
          {campaign.role === "gm" && index > 0 && move(scene, "up")}
          {campaign.role === "gm" && index < scenes.length - 1 && move(scene, "down")}
        </li>
      ))}
    </ol>
  );
}
