import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import { bookPath } from "@/components/book/place";
import { StateNotice } from "@/components/campaigns/state";
import type { Wording } from "@/components/campaigns/wording";
import { paths } from "@/lib/paths";
import { freezes, haltOf } from "@/lib/policy/state";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { SceneView } from "@/lib/server/scenes/views";
import { say, type T } from "@/messages/translate";

export function SceneBadges({ scene, ...wording }: Wording & { scene: SceneView }): ReactNode {
  return (
    <>
      {scene.closed && <span className="badge">{wording.t("scenes.closed")}</span>}
      <AudienceLabel audience={scene.cast} {...wording} />
    </>
  );
}

/** Under a scene's title: what kind it is, and the GM's tools. */
export function SceneLead({ page, t }: { page: ScenePage; t: T }): ReactNode {
  const { campaign, scene, borrowed, eyes } = page;
  const chosen = eyes.find(({ id }) => id === borrowed?.id);
  const nameOf = (name: string | null): string => name ?? t("scenes.aReader");
  return (
    <>
      <p className="badges">
        {scene.kind !== "story" && <span className="badge">{t(`scenes.kinds.${scene.kind}`)}</span>}
        <SceneBadges scene={scene} campaign={campaign} t={t} />
      </p>
      <div className="tools">
        {page.obstacleToWriting === null && !borrowed && page.items.length > 2 && (
          <a href={`${page.hasLater ? paths.scene(scene.id) : ""}#composer`}>{t("scenes.write")}</a>
        )}
        <a href={`${paths.campaign(campaign.id, "ledger")}?scene=${scene.id}`}>{t("ledger.title")}</a>
        {scene.kind === "story" && <a href={bookPath(campaign.id, { scene: scene.id })}>{t("book.read")}</a>}
        <a href={`${paths.campaign(campaign.id, "search")}?scene=${scene.id}`}>{t("search.inScene")}</a>
        {page.stage?.panels.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {say(title, t)}
          </a>
        ))}
        {campaign.role === "player" && !freezes(haltOf(campaign)) && (
          <a href={paths.scene(scene.id, "signal")}>{t("signals.open")}</a>
        )}
        {campaign.role === "gm" && !page.obstacleToWriting && (
          <a href={paths.scene(scene.id, "call")}>{t("calls.make")}</a>
        )}
        {campaign.role === "gm" && <a href={paths.scene(scene.id, "settings")}>{t("scenes.settings")}</a>}
        {eyes.length > 0 && (
          <details className="menu">
            <summary>{t("scenes.viewAs")}</summary>
            <ul>
              {eyes.map(({ id, name }) => (
                <li key={id}>
                  <a href={`${paths.scene(scene.id)}?as=${id}`}>{nameOf(name)}</a>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
      <StateNotice campaign={campaign} t={t} />
      {borrowed && (
        <p className="aside secret" role="status">
          {t(borrowed.seesScene ? "scenes.viewingAs" : "scenes.unseenBy", { name: nameOf(chosen?.name ?? null) })}{" "}
          <a href={paths.scene(scene.id)}>{t("scenes.ownView")}</a>
        </p>
      )}
    </>
  );
}
