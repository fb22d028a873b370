import type { ReactNode } from "react";
import { endAbsenceAction } from "@/app/_actions/turns";
import { listed, type Wording } from "@/components/campaigns/wording";
import { ActionButton } from "@/components/ui/action-button";
import type { AbsenceView } from "@/lib/server/absences/queries";
import type { T } from "@/messages/translate";

/** Someone else's absence, with their orders if the viewer may read them. */
export function AbsenceNote({ absence, campaign, t }: Wording & { absence: AbsenceView }): ReactNode {
  const { player, characters, orders } = absence;
  const names = characters.map(({ name }) => name);
  const name = names.length > 0 ? `${player} (${listed(names, t)})` : player;
  return (
    <div className={orders === null ? "aside" : "aside secret stack gap-1"}>
      <p className="font-semibold">{t("turns.absence.away", { name, until: lastDay(absence, t) })}</p>
      {orders !== null && (
        <>
          <span className="eyebrow">{t("turns.absence.orders")}</span>
          <p className="plain-text" lang={orders ? campaign.language : undefined}>
            {orders || t("turns.absence.noOrders")}
          </p>
        </>
      )}
    </div>
  );
}

export function OwnAbsence({ absence, campaign, t }: Wording & { absence: AbsenceView }): ReactNode {
  return (
    <div className="aside warning flex flex-wrap items-center justify-between gap-2">
      <p>{t("turns.absence.youAreAway", { until: lastDay(absence, t) })}</p>
      <ActionButton action={endAbsenceAction} hidden={{ id: campaign.id }}>
        {t("turns.absence.end")}
      </ActionButton>
    </div>
  );
}

function lastDay({ until }: AbsenceView, t: T): string {
  if (until === null) return "none";
  return new Intl.DateTimeFormat(t("common.locale"), { dateStyle: "long", timeZone: "UTC" }).format(new Date(until));
}
