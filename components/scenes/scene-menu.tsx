import type { ReactNode } from "react";
import { Menu } from "@/components/ui/menu";
import { paths } from "@/lib/paths";
import { freezes, haltOf } from "@/lib/policy/state";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { T } from "@/messages/translate";

export function SceneMenu({ page, t }: { page: ScenePage; t: T }): ReactNode {
  const { campaign, scene, eyes } = page;
  const isGm = campaign.role === "gm";
  return (
    <Menu id="scene-menu" label={t("scenes.menu")}>
      {isGm && !page.obstacleToWriting && <a href={paths.scene(scene.id, "call")}>{t("calls.make")}</a>}
      {page.turns?.canSet && <a href={paths.scene(scene.id, "waiting")}>{t("turns.set.title")}</a>}
      {campaign.role === "player" && !freezes(haltOf(campaign)) && (
        <a href={paths.scene(scene.id, "signal")}>{t("signals.open")}</a>
      )}
      <a href={`${paths.campaign(campaign.id, "search")}?scene=${scene.id}`}>{t("search.inScene")}</a>
      <a href={`${paths.campaign(campaign.id, "ledger")}?scene=${scene.id}`}>{t("ledger.title")}</a>
      {isGm && <a href={paths.scene(scene.id, "settings")}>{t("scenes.settings")}</a>}
      {eyes.map(({ id, name }) => (
        <a key={id} href={`${paths.scene(scene.id)}?as=${id}`}>
          {t("scenes.viewAs", { name: name ?? t("scenes.aReader") })}
        </a>
      ))}
    </Menu>
  );
}
