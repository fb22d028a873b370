import type { ReactNode } from "react";
import { changeRoleAction, removeMemberAction } from "@/app/_actions/campaigns";
import { ConfirmedButton } from "@/components/ui/action-button";
import { Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { MemberView } from "@/lib/server/campaigns/members";
import { Leave } from "./leave";
import { roleChoices } from "./member-choices";
import { roleName, type Wording } from "./wording";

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
