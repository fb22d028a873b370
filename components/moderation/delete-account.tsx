import type { ReactNode } from "react";
import { deleteAccountAction } from "@/app/_actions/own-data";
import { Check, Radios } from "@/components/ui/fields";
import { FieldError, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { PasswordInput } from "@/components/ui/password-input";
import { ForgettingForm } from "@/components/unsent/forgetting-form";
import { paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

interface Props {
  accountId: string;
  solelyRun: { id: string; title: string }[];
  /** Such a person sees what a guest sees, so their campaigns go unnamed. */
  suspended?: boolean;
  t: T;
}

export function DeleteAccount({ accountId, solelyRun, suspended, t }: Props): ReactNode {
  const count = solelyRun.length;
  const choices = (["keep", "erase"] as const).map((value) => ({
    value,
    label: t(`ownData.choices.${value}`),
    hint: t(`ownData.hints.${value}`),
  }));
  return (
    <Section title={t("ownData.delete")}>
      <p>{t(suspended ? "ownData.suspendedHint" : "ownData.deleteHint")}</p>
      <ForgettingForm action={deleteAccountAction} accountId={accountId}>
        {count > 0 && (
          <div className="card stack gap-2">
            <p>{t(suspended ? "ownData.soleGmSuspended" : "ownData.soleGm", { count })}</p>
            {!suspended && (
              <ul className="stack gap-2">
                {solelyRun.map(({ id, title }) => (
                  <li key={id}>
                    <a href={paths.campaign(id, "members")}>{title}</a>
                  </li>
                ))}
              </ul>
            )}
            <Check name="archive" label={t("ownData.archive", { count })} hint={t("ownData.archiveHint")} />
            <FieldError name="archive" />
          </div>
        )}
        <Radios name="posts" label={t("ownData.posts")} choices={choices} defaultValue="keep" />
        <PasswordInput
          name="password"
          label={t("ownData.password")}
          show={t("accounts.showPassword")}
          autoComplete="off"
        />
        <Submit className="button danger">{t("ownData.confirm")}</Submit>
      </ForgettingForm>
    </Section>
  );
}
