import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { applyAction } from "@/app/_actions/recruitment";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { CampaignFacts } from "@/components/campaigns/campaign-card";
import { campaignTrail } from "@/components/campaigns/wording";
import { readyMadeFor, SheetStartFields } from "@/components/characters/sheet-start";
import { ApplicationCard } from "@/components/recruitment/application-card";
import { ApplicationSheet } from "@/components/recruitment/application-sheet";
import { Limits } from "@/components/recruitment/terms";
import { Input, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { seatsOnOffer } from "@/lib/policy/state";
import { sectionsToFill } from "@/lib/rules/sheets/sheet";
import { listApplications } from "@/lib/server/applications/queries";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { said } from "@/messages/said";

export const generateMetadata = titled((t) => t("recruitment.apply"));

export default async function ApplyPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await params;
  const applications = await shown(listApplications(viewer, id));
  const { campaign } = await getCampaign(viewer, id);
  if (campaign.role === "gm") redirect(paths.campaign(id, "applications"));
  const wording = { campaign, t };
  const waiting = applications.some(({ state }) => state === "open");
  const lead = (
    <>
      <CampaignFacts {...wording} />
      <Limits {...wording} />
    </>
  );
  return (
    <Page title={t("recruitment.apply")} trail={campaignTrail(campaign)} lead={lead}>
      {waiting && (
        <p className="notice" role="status">
          {t("recruitment.sent")}
        </p>
      )}
      {campaign.role === "player" && <p className="hint">{t("errors.alreadyPlaying")}</p>}
      <ul className="stack empty:hidden">
        {applications.map((application) => (
          <ApplicationCard key={application.id} application={application} {...wording} />
        ))}
      </ul>
      {/* It stays when the seats are gone, or a last seat taken meanwhile would take what was typed with it. */}
      {!waiting && campaign.role !== "player" && (
        <Form action={applyAction} hidden={{ id }}>
          <p className={seatsOnOffer(campaign) > 0 ? "hint" : "aside warning"}>
            {t(seatsOnOffer(campaign) > 0 ? "recruitment.applyHint" : "recruitment.full")}
          </p>
          <Input name="name" label={t("recruitment.characterName")} autoComplete="off" />
          <TextArea name="description" label={t("characters.description")} hint={t("characters.descriptionHint")} />
          <ClientMessages of={["game", "sheets"]}>
            <ApplicationSheet
              sections={said(sectionsToFill(campaign.rules, false), t)}
              starts={Object.fromEntries(readyMadeFor(wording).map(({ id, sheet }) => [id, sheet]))}
              storageKey={`unsaved.${viewer?.id}.${id}`}
            >
              <SheetStartFields {...wording} />
            </ApplicationSheet>
          </ClientMessages>
          <TextArea name="message" label={t("recruitment.message")} hint={t("recruitment.messageHint")} />
          <Submit>{t("recruitment.send")}</Submit>
        </Form>
      )}
    </Page>
  );
}
