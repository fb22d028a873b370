import type { ReactNode } from "react";
import { changeRoleAction, createInviteAction, removeMemberAction } from "@/app/_actions/campaigns";
import { playedBy } from "@/components/characters/character-list";
import { ConfirmedButton } from "@/components/ui/action-button";
import { CopyField } from "@/components/ui/copy-field";
import { type Choice, Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { ROLES } from "@/lib/policy/seat";
import type { MemberView } from "@/lib/server/campaigns/members";
import type { CharacterSummary } from "@/lib/server/characters/queries";
import type { InviteView } from "@/lib/server/invites/invites";
import { InviteExpiry } from "./invite-expiry";
import { Leave } from "./leave";
import { roleName, type Wording } from "./wording";

const INVITE_DAYS = [1, 7, 30];

function roleChoices(wording: Wording): Choice[] {
  return ROLES.map((value) => ({ value, label: roleName(value, wording) }));
}

export function memberChoice({ accountId, name, role }: MemberView, wording: Wording): Choice {
  return { value: accountId, label: `${name} (${roleName(role, wording)})` };
}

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

export function Members({
  members,
  ownId,
  ...wording
}: Wording & { members: MemberView[]; ownId: string | undefined }): ReactNode {
  const { campaign, t } = wording;
  const applications = <a href={paths.campaign(campaign.id, "applications")}>{t("recruitment.applications")}</a>;
  return (
    <Section title={t("members.atTheTable")} action={applications}>
      <ul className="ruled tight">
        {members.map(({ accountId, name, role }) => (
          <li key={accountId}>
            <Disclosure
              summary={
                <>
                  {name} <span className="badge ml-auto shrink-0 font-normal">{roleName(role, wording)}</span>
                </>
              }
            >
              <Form action={changeRoleAction} hidden={{ id: campaign.id, accountId }} className="field-row">
                <Select name="role" label={t("members.role")} defaultValue={role} choices={roleChoices(wording)} />
                <Submit className="button">{t("members.changeRole")}</Submit>
              </Form>
              <p className="hint">{t("lifecycle.rolesHint")}</p>
              {accountId === ownId ? (
                <Leave {...wording} />
              ) : (
                <ConfirmedButton
                  action={removeMemberAction}
                  hidden={{ id: campaign.id, accountId }}
                  summary={t("members.remove")}
                  warning={t("members.removeWarning")}
                >
                  {t("members.removeName", { name })}
                </ConfirmedButton>
              )}
            </Disclosure>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Handovers({ characters, campaign, t }: Wording & { characters: CharacterSummary[] }): ReactNode {
  return (
    <Section title={t("lifecycle.handovers")}>
      <ul className="ruled tight">
        {characters.map((character) => (
          <li key={character.id}>
            <a href={paths.character(character.id, "handover")}>
              {t("lifecycle.handover.link", { character: character.name })}
            </a>
            <p className="hint">{playedBy(character, t)}</p>
          </li>
        ))}
        <li>
          <a href={paths.campaign(campaign.id, "handover")}>{t("lifecycle.succession.title")}</a>
        </li>
      </ul>
    </Section>
  );
}
