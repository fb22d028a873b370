import type { ReactNode } from "react";
import { actOnAccountAction } from "@/app/_actions/moderation";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AdminPage } from "@/components/moderation/admin-page";
import { ReasonedButton } from "@/components/moderation/reasoned-button";
import { Input } from "@/components/ui/fields";
import { Empty } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { listAccounts } from "@/lib/server/moderation/accounts";
import { accountsInput } from "@/lib/server/moderation/inputs";
import { parsedQuery } from "../query";

export const generateMetadata = titled((t) => t("admin.accounts.title"));

export default async function AccountsPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const query = await parsedQuery(accountsInput, props);
  const { accounts, next } = await shown(listAccounts(viewer, query));
  return (
    <AdminPage name="accounts" next={next} query={{ name: query.name }} t={t}>
      <form role="search" className="field-row">
        <Input name="name" label={t("admin.accounts.name")} type="search" maxLength={40} defaultValue={query.name} />
        <button className="button">{t("admin.accounts.find")}</button>
      </form>
      {accounts.length === 0 && <Empty>{t("admin.accounts.none")}</Empty>}
      <ul className="ruled empty:hidden">
        {accounts.map(({ id, name, formerNames, admin, suspension, acts, createdAt }) => (
          <li key={id} className="stack gap-1">
            <div className="flex flex-wrap items-center gap-x-2">
              <h2 className="text-lg">{name}</h2>
              {admin && <span className="badge strong">{t("accounts.administrator")}</span>}
              {suspension !== null && <span className="badge grave">{t("admin.accounts.suspended")}</span>}
            </div>
            <p className="hint">
              {t("admin.accounts.since")} <Time at={createdAt} t={t} />
            </p>
            {formerNames.length > 0 && (
              <p className="hint">{t("admin.accounts.formerly", { names: formerNames.join(", ") })}</p>
            )}
            {suspension && <p className="plain-text">{suspension}</p>}
            <div className="flex flex-wrap gap-2">
              {acts.map((act) => (
                <ReasonedButton
                  key={act}
                  action={actOnAccountAction}
                  hidden={{ id, act }}
                  label={t(`admin.accounts.acts.${act}`)}
                  hint={act === "suspend" ? t("admin.accounts.suspendHint") : undefined}
                  t={t}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </AdminPage>
  );
}
