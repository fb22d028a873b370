import { headers } from "next/headers";
import type { ReactNode } from "react";
import { visitor } from "@/app/_web/visitor";
import { UnsentPost } from "@/components/composer/unsent-post";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";

/** Whether this page is the answer to a form sent without JavaScript by someone who is no longer signed in. */
export async function signInLapsed(): Promise<boolean> {
  const sent = await headers();
  return sent.has("content-type") && !sent.has("next-action") && !(await visitor()).viewer;
}

/** Says nothing of the scene, which a guest may not be allowed to see. */
export async function LapsedPage(): Promise<ReactNode> {
  const { path, t } = await visitor();
  return (
    <Page title={t("composer.lapsed")} lead={<p>{t("composer.lapsedHelp")}</p>}>
      <UnsentPost label={t("composer.unsent")} />
      <a className="button primary self-start" href={paths.signIn(path)} target="_blank">
        {t("accounts.signIn")}
      </a>
    </Page>
  );
}
