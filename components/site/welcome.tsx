import type { ReactNode } from "react";
import { addSamplesAction } from "@/app/_actions/campaigns";
import { ActionButton } from "@/components/ui/action-button";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { T } from "@/messages/translate";
import { GuideLink } from "./guide-link";

const PROMISES = ["writing", "dice", "secrets"] as const;

/** Its child is the offer of samples, on a site that has nothing else to read. */
export function Welcome({ t, children: samples }: { t: T; children: ReactNode }): ReactNode {
  return (
    <Page title={t("home.welcome")} lead={<p className="font-serif text-lg">{t("home.pitch")}</p>}>
      <p className="actions">
        <a className="button primary" href={paths.signUp(paths.newCampaign)}>
          {t("campaigns.start")}
        </a>
        <a className="button" href={paths.signUp()}>
          {t("accounts.signUp")}
        </a>
        {!samples && (
          <a className="button" href={paths.directory}>
            {t("home.browse")}
          </a>
        )}
      </p>
      {samples}
      <dl className="ruled">
        {PROMISES.map((promise) => (
          <div key={promise}>
            <dt className="speaker">{t(`home.promises.${promise}.title`)}</dt>
            <dd>{t(`home.promises.${promise}.text`)}</dd>
          </div>
        ))}
      </dl>
      <GuideLink guide="player" t={t} />
    </Page>
  );
}

export function SamplesOffer({ t }: { t: T }): ReactNode {
  return (
    <Empty>
      <p>{t("home.samplesOffer")}</p>
      <ActionButton action={addSamplesAction}>{t("home.addSamples")}</ActionButton>
    </Empty>
  );
}
