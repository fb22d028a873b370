import type { ReactNode } from "react";
import type { Wording } from "@/components/campaigns/wording";
import { paths } from "@/lib/paths";
import type { SceneTurns } from "@/lib/server/turns/views";
import { AbsenceNote, OwnAbsence } from "./absence";
import { Waiting } from "./waiting";

/** Between a scene's last post and its composer: whom it waits on, and the orders of those who are away. */
export function TurnsInScene({
  turns: { waiting, asks, absences, canSet },
  sceneId,
  ...wording
}: Wording & { turns: SceneTurns; sceneId: string }): ReactNode {
  const { campaign, t } = wording;
  if (waiting.length === 0 && absences.length === 0) return null;
  return (
    <section id="turns" className="stack gap-3" aria-label={t("turns.title")}>
      <div className="empty:hidden">
        <Waiting waiting={waiting} {...wording} />
        {asks.map(({ reason, count, id }) => (
          <a key={reason} href={paths.inScene(sceneId, id)} className="block py-2.5 font-semibold">
            {t(`home.duties.${reason}`, { count })}
          </a>
        ))}
        {canSet && (
          <p className="tools">
            <a href={paths.scene(sceneId, "waiting")}>{t("turns.set.title")}</a>
          </p>
        )}
      </div>
      {absences.map((absence) =>
        absence.own ? (
          <OwnAbsence key={absence.player} absence={absence} {...wording} />
        ) : (
          <AbsenceNote key={absence.player} absence={absence} {...wording} />
        ),
      )}
      {campaign.role === "gm" && absences.some(({ own }) => !own) && (
        <p className="hint">{t("turns.absence.standInHint")}</p>
      )}
    </section>
  );
}
