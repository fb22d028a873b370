import type { ReactNode } from "react";
import { restoreTakedownAction, takeDownAction } from "@/app/_actions/moderation";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AdminPage } from "@/components/moderation/admin-page";
import { Reason, ReasonedButton } from "@/components/moderation/reasoned-button";
import { Takedown } from "@/components/moderation/takedown";
import { Input, Radios } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Empty, Section } from "@/components/ui/page";
import { pageInput, TAKEDOWN_KINDS } from "@/lib/server/moderation/inputs";
import { listTakedowns } from "@/lib/server/moderation/takedowns";
import { parsedQuery } from "../query";

export const generateMetadata = titled((t) => t("admin.takedowns.title"));

export default async function TakedownsPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { takedowns, next } = await shown(listTakedowns(viewer, await parsedQuery(pageInput, props)));
  const choices = TAKEDOWN_KINDS.map((value) => ({ value, label: t(`admin.takedowns.choices.${value}`) }));
  return (
    <AdminPage name="takedowns" next={next} t={t}>
      <Section title={t("admin.takedowns.new")}>
        <Form action={takeDownAction} clears>
          <Radios name="kind" label={t("admin.takedowns.what")} choices={choices} defaultValue="post" />
          <Input
            name="subject"
            label={t("admin.takedowns.address")}
            hint={t("admin.takedowns.addressHint")}
            defaultValue={(await queryOf(props)).subject}
            inputMode="url"
            autoComplete="off"
            required
          />
          <Reason hint={t("admin.reasonTold")} t={t} />
          <Submit className="button danger">{t("admin.takedowns.submit")}</Submit>
        </Form>
      </Section>
      <Section title={t("admin.takedowns.standing")}>
        {takedowns.length === 0 && <Empty>{t("admin.takedowns.none")}</Empty>}
        <ul className="stack empty:hidden">
          {takedowns.map((takedown) => (
            <Takedown key={takedown.id} takedown={takedown} t={t}>
              <ReasonedButton
                action={restoreTakedownAction}
                hidden={{ id: takedown.id }}
                label={t("admin.takedowns.restore")}
                t={t}
              />
            </Takedown>
          ))}
        </ul>
      </Section>
    </AdminPage>
  );
}
