import type { ReactNode } from "react";
import { declareAbsenceAction } from "@/app/_actions/turns";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { AbsenceNote, OwnAbsence } from "@/components/turns/absence";
import { Input, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Empty, Page } from "@/components/ui/page";
import { getAbsences } from "@/lib/server/absences/queries";

export const generateMetadata = titled((t) => t("turns.absence.title"));

export default async function AbsencePage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, absences, ownOrders } = await shown(getAbsences(viewer, (await params).id));
  const own = absences.find((absence) => absence.own);
  return (
    <Page title={t("turns.absence.title")} trail={campaignTrail(campaign)}>
      {own && <OwnAbsence absence={own} campaign={campaign} t={t} />}
      {campaign.role === "player" && (
        <Form action={declareAbsenceAction} hidden={{ id: campaign.id }}>
          {!own && <p>{t("turns.absence.intro")}</p>}
          <TextArea
            name="orders"
            label={t("turns.absence.orders")}
            hint={t("turns.absence.ordersHint")}
            defaultValue={ownOrders}
          />
          <Input
            name="until"
            type="date"
            label={t("turns.absence.until")}
            hint={t("turns.absence.untilHint")}
            defaultValue={own?.until ?? ""}
          />
          <Submit>{t(own ? "common.save" : "turns.absence.declare")}</Submit>
        </Form>
      )}
      {campaign.role === "gm" && absences.length === 0 && <Empty>{t("turns.absence.nobody")}</Empty>}
      {absences
        .filter((absence) => absence !== own)
        .map((absence) => (
          <AbsenceNote key={absence.player} absence={absence} campaign={campaign} t={t} />
        ))}
    </Page>
  );
}
