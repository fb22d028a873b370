import type { ReactNode } from "react";
import { decideApplicationAction, withdrawApplicationAction } from "@/app/_actions/recruitment";
import type { Wording } from "@/components/campaigns/wording";
import { SheetPanels, SheetWarnings } from "@/components/game/sheet-panels";
import { ConfirmedButton } from "@/components/ui/action-button";
import { TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import type { ApplicationView } from "@/lib/server/applications/queries";

export function ApplicationCard({ application, campaign, t }: Wording & { application: ApplicationView }): ReactNode {
  const { id, name, description, message, panels, warnings, state, reply, revision } = application;
  const isGm = campaign.role === "gm";
  return (
    <li className="card stack gap-3">
      <div>
        <h2 className="text-xl">{name}</h2>
        <p className="badges hint">
          <span className={state === "open" ? "badge strong" : "badge"}>{t(`recruitment.states.${state}`)}</span>
          {revision > 1 && <span className="badge">{t("recruitment.edited")}</span>}
          <span>{personName(application.applicantName, t)}</span>
          <Time at={application.createdAt} t={t} />
        </p>
      </div>
      <Written label={t("characters.description")} text={description} />
      <Written label={t("recruitment.message")} text={message} />
      {panels.length > 0 && (
        <Disclosure summary={t("recruitment.sheet")}>
          <SheetWarnings warnings={warnings} t={t} />
          <SheetPanels panels={panels} t={t} />
        </Disclosure>
      )}
      <Written label={t("recruitment.reply")} text={reply} />
      {state === "open" && isGm && (
        <Form action={decideApplicationAction} hidden={{ id, revision }}>
          <TextArea name="reply" label={t("recruitment.reply")} hint={t("recruitment.replyHint")} rows={2} />
          <div className="actions">
            <Submit name="decision" value="accept">
              {t("recruitment.accept")}
            </Submit>
            <Submit name="decision" value="decline" className="button">
              {t("recruitment.decline")}
            </Submit>
          </div>
        </Form>
      )}
      {state === "open" && !isGm && (
        <a className="button self-start" href={`${paths.campaign(campaign.id, "apply")}?edit=${id}`}>
          {t("recruitment.edit")}
        </a>
      )}
      {state === "open" && !isGm && (
        <ConfirmedButton
          action={withdrawApplicationAction}
          hidden={{ id }}
          summary={t("recruitment.withdraw")}
          warning={t("recruitment.withdrawWarning")}
        >
          {t("recruitment.withdrawConfirm")}
        </ConfirmedButton>
      )}
    </li>
  );
}

function Written({ label, text }: { label: string; text: string }): ReactNode {
  return (
    text && (
      <div>
        <span className="eyebrow">{label}</span>
        <p className="plain-text">{text}</p>
      </div>
    )
  );
}
