import type { ReactNode } from "react";
import { createInviteAction } from "@/app/_actions/campaigns";
import { CopyField } from "@/components/ui/copy-field";
import { Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import type { InviteView } from "@/lib/server/invites/invites";
import { InviteExpiry } from "./invite-expiry";
import { roleChoices } from "./member-choices";
import { roleName, type Wording } from "./wording";

const INVITE_DAYS = [1, 7, 30];

export function Invites({
  invites,
  local,
  ...wording
}: Wording & { invites: InviteView[]; local: boolean }): ReactNode {
  const { campaign, t } = wording;
  return (
    <Section title={t("members.invites")}>
      <p className="hint">{t("members.invitesHint")}</p>
      <Form action={createInviteAction} hidden={{ id: campaign.id }} className="field-row">
        <Select name="role" label={t("members.inviteAs")} defaultValue="player" choices={roleChoices(wording)} />
        <Select
          name="days"
          label={t("members.lasts")}
          defaultValue="7"
          choices={INVITE_DAYS.map((count) => ({ value: String(count), label: t("members.days", { count }) }))}
        />
        <Submit>{t("members.makeInvite")}</Submit>
      </Form>
      {local && invites.length > 0 && <p className="aside warning">{t("members.localLinks")}</p>}
      <ul className="stack empty:hidden">
        {invites.map((invite) => (
          <li key={invite.id} className="card stack gap-2">
            <CopyField
              value={invite.url}
              label={t("members.link", { role: roleName(invite.role, wording) })}
              copy={t("common.copy")}
              copied={t("common.copied")}
            />
            <div className="flex items-center gap-x-3">
              <span className="badge strong shrink-0">{roleName(invite.role, wording)}</span>
              <InviteExpiry campaignId={campaign.id} invite={invite} t={t} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
