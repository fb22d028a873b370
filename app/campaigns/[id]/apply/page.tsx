import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { applyAction, editApplicationAction } from "@/app/_actions/recruitment";
import { type PageProps, queryOf, shown, signedInVisitor, titled } from "@/app/_web/page";
import { CampaignFacts } from "@/components/campaigns/campaign-card";
import { campaignTrail } from "@/components/campaigns/wording";
import { ApplicationCard } from "@/components/recruitment/application-card";
import { Limits } from "@/components/recruitment/terms";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { unsavedKey } from "@/components/unsent/unsaved";
import { paths } from "@/lib/paths";
import { seatsOnOffer } from "@/lib/policy/state";
import { listApplications } from "@/lib/server/applications/queries";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { ApplicationFields } from "./application-fields";

export const generateMetadata = titled((t) => t("recruitment.apply"));

export default async function ApplyPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await signedInVisitor();
  const { id } = await props.params;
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
  const { edit } = await queryOf(props);
  const edited = applications.find((one) => one.id === edit);
  // Also once it is settled, or an answer that came meanwhile would take what was typed with it.
  if (edited) {
    return (
      <Page title={t("recruitment.edit")} trail={campaignTrail(campaign)} lead={lead}>
        <Form action={editApplicationAction} hidden={{ id: edited.id, campaignId: id, revision: edited.revision }}>
          {edited.state !== "open" && <p className="aside warning">{t("errors.applicationSettled")}</p>}
          <ApplicationFields storageKey={unsavedKey(viewer.id, edited.id)} sent={edited} {...wording} />
          <Submit>{t("posts.saveEdit")}</Submit>
        </Form>
      </Page>
    );
  }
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
          <ApplicationFields storageKey={unsavedKey(viewer.id, id)} {...wording} />
          <Submit>{t("recruitment.send")}</Submit>
        </Form>
      )}
    </Page>
  );
}
