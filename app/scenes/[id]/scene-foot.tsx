import type { ReactNode } from "react";
import { visitor } from "@/app/_web/visitor";
import { roleName } from "@/components/campaigns/wording";
import { LazyComposer } from "@/components/composer/lazy-composer";
import { editorSetup } from "@/components/editor/editor-setup";
import { diceOptions } from "@/components/rolls/dice-options";
import { RollCard } from "@/components/rolls/roll-card";
import { Empty } from "@/components/ui/page";
import { isBlank } from "@/lib/drafts";
import { quoteText } from "@/lib/narration/quote";
import { anchor, paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { ComposerView } from "@/lib/server/drafts/composer";
import { readDraft } from "@/lib/server/drafts/drafts";
import type { ScenePage } from "@/lib/server/scenes/page";
import { speakerName } from "@/messages/speaker-name";

interface Props {
  page: ScenePage;
  /** Null for someone who cannot write here. */
  view: ComposerView | null;
  serverNonce: string;
}

/** After the last post: the composer, or why there is none. */
export async function SceneFoot({ page, view, serverNonce }: Props): Promise<ReactNode> {
  const { viewer, locale, t } = await visitor();
  const { campaign, scene, obstacleToWriting } = page;
  if (!view) {
    const kept = viewer && (await readDraft(viewer.id, scene.id));
    return (
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="hint">
          {obstacleToWriting && obstacleToWriting !== "notAPlayer" && t(`errors.${obstacleToWriting}`)}
        </p>
        {kept && !isBlank(kept.draft) && <a href={paths.drafts}>{t("lifecycle.drafts.kept")}</a>}
        <a className="button" href={paths.campaign(campaign.id)}>
          {t("scenes.allScenes")}
        </a>
      </div>
    );
  }

  const { unpostedRolls, quoted, ...composer } = view;
  const quotation = quoted && {
    audience: quoted.audience,
    markup: quoteText({ ...quoted, speaker: speakerName(quoted.speaker, t) }),
  };
  return (
    <section id="composer" className="stack gap-2">
      {!composer.isGm && composer.speakers.length === 0 && scene.kind === "story" && (
        <Empty>
          <p>{t("characters.needOne")}</p>
          <a className="button primary" href={`${paths.newCharacter(campaign.id)}?next=${paths.scene(scene.id)}`}>
            {t("characters.new")}
          </a>
        </Empty>
      )}

      <a className="self-end py-1 first:-mt-4" href={paths.scene(scene.id, composer.isGm ? "call" : "signal")}>
        {t(composer.isGm ? "calls.make" : "signals.open")}
      </a>
      <LazyComposer
        {...composer}
        key={scene.id}
        locale={locale}
        quotation={quotation}
        gmTitle={roleName("gm", { campaign, t })}
        hasCast={scene.cast !== EVERYONE}
        editor={editorSetup(page)}
        dice={diceOptions(campaign.rules)}
        serverNonce={serverNonce}
        rollCount={unpostedRolls.length}
        lastPostId={page.items.findLast(({ type }) => type === "post")?.id ?? ""}
      >
        {unpostedRolls.map((roll) => (
          <RollCard key={roll.id} id={anchor(roll.id)} roll={roll} inForm campaign={campaign} t={t} />
        ))}
        {unpostedRolls.length > 0 && <p className="hint">{t("composer.joinsPost", { count: unpostedRolls.length })}</p>}
      </LazyComposer>
    </section>
  );
}
