import type { ReactNode } from "react";
import { acceptInviteAction } from "@/app/_actions/campaigns";
import { type PageProps, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { GuideLink } from "@/components/site/guide-link";
import { ActionButton } from "@/components/ui/action-button";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { getInvitation } from "@/lib/server/invites/invites";

export const generateMetadata = titled((t) => t("members.invitation"));

export default async function InvitationPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id: code } = await params;
  const invitation = await getInvitation(code);
  if (!invitation) {
    return (
      <Page title={t("members.invitation")} narrow>
        <p className="aside warning">{t("members.inviteEnded")}</p>
        <a className="button self-start" href={paths.home}>
          {t("common.goHome")}
        </a>
      </Page>
    );
  }
  return (
    <Page
      title={invitation.title}
      lead={<p className="text-lg">{t("members.invited", { role: invitation.role })}</p>}
      narrow
    >
      {invitation.synopsis && <p className="plain-text">{invitation.synopsis}</p>}
      {invitation.reclaims && (
        <p className="aside warning">
          {t("archive.authors.invited", {
            name: invitation.reclaims.name,
            count: invitation.reclaims.characters.length,
            characters: invitation.reclaims.characters.join(", "),
          })}
        </p>
      )}
      {viewer ? (
        <ActionButton action={acceptInviteAction} hidden={{ code }} className="button primary">
          {t("members.join")}
        </ActionButton>
      ) : (
        <p className="actions">
          <a className="button primary" href={paths.signUp(paths.invite(code))}>
            {t("members.signUpToJoin")}
          </a>
          <a className="button" href={paths.signIn(paths.invite(code))}>
            {t("members.signInToJoin")}
          </a>
        </p>
      )}
      {invitation.role !== "reader" && <GuideLink guide={invitation.role} t={t} />}
    </Page>
  );
}
