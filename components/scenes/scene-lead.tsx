import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import { bookPath } from "@/components/book/place";
import { StateNotice } from "@/components/campaigns/state";
import type { Wording } from "@/components/campaigns/wording";
import { paths } from "@/lib/paths";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { SceneView } from "@/lib/server/scenes/views";
import { say, type T } from "@/messages/translate";
import { SceneMenu } from "./scene-menu";

export function SceneBadges({ scene, ...wording }: Wording & { scene: SceneView }): ReactNode {
  return (
    <>
      {scene.closed && <span className="badge">{wording.t("scenes.closed")}</span>}
      <AudienceLabel audience={scene.cast} {...wording} />
    </>
  );
}

/** Under a scene's title: what kind it is, and its tools. */
export function SceneLead({ page, t }: { page: ScenePage; t: T }): ReactNode {
  const { campaign, scene, borrowed, eyes } = page;
  const name = eyes.find(({ id }) => id === borrowed?.id)?.name ?? t("scenes.aReader");
  return (
    <>
      <div className="scene-tools">
        <div className="flex min-h-11 flex-wrap items-center gap-x-4">
          <p className="badges">
            {scene.kind !== "story" && <span className="badge">{t(`scenes.kinds.${scene.kind}`)}</span>}
            <SceneBadges scene={scene} campaign={campaign} t={t} />
          </p>
          <p className="tools">
            {page.obstacleToWriting === null && !borrowed && page.items.length > 2 && (
              <a href={`${page.hasLater ? paths.scene(scene.id) : ""}#composer`}>{t("scenes.write")}</a>
            )}
            {page.stage?.panels.map(({ id, title }) => (
              <a key={id} href={`#${id}`}>
                {say(title, t)}
              </a>
            ))}
            {scene.kind === "story" && page.items.length > 0 && (
              <a href={bookPath(campaign.id, { scene: scene.id })}>{t("book.read")}</a>
            )}
          </p>
        </div>{" "}
        <SceneMenu page={page} t={t} />
      </div>
      <StateNotice campaign={campaign} t={t} />
      {borrowed && (
        <p className="aside secret" role="status">
          {t(borrowed.seesScene ? "scenes.viewingAs" : "scenes.unseenBy", { name })}{" "}
          <a href={paths.scene(scene.id)}>{t("scenes.ownView")}</a>
        </p>
      )}
    </>
  );
}
