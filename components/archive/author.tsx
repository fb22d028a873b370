import type { ReactNode } from "react";
import { claimAuthorAction, inviteAuthorAction } from "@/app/_actions/archive";
import { InviteExpiry } from "@/components/campaigns/invite-expiry";
import { roleChoices } from "@/components/campaigns/member-choices";
import { roleName, type Wording } from "@/components/campaigns/wording";
import { ConfirmedButton } from "@/components/ui/action-button";
import { CopyField } from "@/components/ui/copy-field";
import { Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import type { AuthorView } from "@/lib/server/invites/reclaim";

export function Author({ author, ...wording }: Wording & { author: AuthorView }): ReactNode {
  const { campaign, t } = wording;
  const { name, characters, invite } = author;
  const hidden = { id: campaign.id, authorId: author.id };
  return (
    <li className="card stack gap-2">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h2>{name}</h2>
        {invite && <span className="badge strong">{roleName(invite.role, wording)}</span>}
        {characters.length > 0 && (
          <p className="hint">{t("archive.authors.plays", { characters: characters.join(", ") })}</p>
        )}
      </div>
      {invite ? (
        <>
          <CopyField
            value={invite.url}
            label={t("archive.authors.link", { name })}
            copy={t("common.copy")}
            copied={t("common.copied")}
          />
          <div className="flex items-center gap-x-3">
            <InviteExpiry campaignId={campaign.id} invite={invite} t={t} />
          </div>
        </>
      ) : (
        <Form action={inviteAuthorAction} hidden={hidden} className="field-row">
          <Select name="role" label={t("members.inviteAs")} defaultValue="player" choices={roleChoices(wording)} />
          <Submit className="button">{t("members.makeInvite")}</Submit>
        </Form>
      )}
      <ConfirmedButton
        action={claimAuthorAction}
        hidden={hidden}
        summary={t("archive.authors.claim")}
        warning={t("archive.authors.claimWarning", { name })}
      >
        {t("archive.authors.claimConfirm", { name })}
      </ConfirmedButton>
    </li>
  );
}
