import type { ReactNode } from "react";
import { GuideLink } from "@/components/site/guide-link";
import { SamplesOffer, Welcome } from "@/components/site/welcome";
import { Duties } from "@/components/turns/duties";
import { HomeCampaignCard } from "@/components/turns/home-campaign";
import { Disclosure, Empty, Page, Section } from "@/components/ui/page";
import { UnsentList } from "@/components/unsent/unsent-list";
import { paths } from "@/lib/paths";
import { plays } from "@/lib/policy/seat";
import { isEmptySite } from "@/lib/server/samples/samples";
import { getHome } from "@/lib/server/turns/home";
import { MESSAGES } from "@/messages";
import { visitor } from "./_web/visitor";

export default async function HomePage(): Promise<ReactNode> {
  const { viewer, locale, t } = await visitor();
  const samples = (await isEmptySite()) && <SamplesOffer t={t} />;
  if (!viewer) return <Welcome t={t}>{samples}</Welcome>;

  const { duties, campaigns, archived } = await getHome(viewer);
  const takesTurns = campaigns.some(({ campaign }) => plays(campaign));
  const groups = [
    { title: t("home.unread"), shown: campaigns.filter(({ hasUnread }) => hasUnread) },
    { title: t("home.upToDate"), shown: campaigns.filter(({ hasUnread }) => !hasUnread) },
  ];
  return (
    <Page title={t("home.title")}>
      <UnsentList accountId={viewer.id} words={MESSAGES[locale].unsent} draftsOnly />
      {campaigns.length + archived.length === 0 && (
        <Empty>
          <p>{t("home.empty")}</p>
          <GuideLink guide="player" t={t} />
        </Empty>
      )}
      {takesTurns && (
        <Section title={t("turns.yours")}>
          {duties.length > 0 ? <Duties duties={duties} t={t} /> : <p className="hint">{t("home.nothingOwed")}</p>}
        </Section>
      )}
      {groups.map(
        ({ title, shown }) =>
          shown.length > 0 && (
            <Section key={title} title={title}>
              <ul className="stack">
                {shown.map((one) => (
                  <HomeCampaignCard key={one.campaign.id} {...one} t={t} />
                ))}
              </ul>
            </Section>
          ),
      )}
      {archived.length > 0 && (
        <Disclosure summary={t("home.archived", { count: archived.length })}>
          <ul className="ruled">
            {archived.map(({ id, title, language }) => (
              <li key={id} lang={language}>
                <a href={paths.campaign(id)}>{title}</a>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      <p className="actions">
        <a className={campaigns.length === 0 ? "button primary" : "button"} href={paths.newCampaign}>
          {t("campaigns.start")}
        </a>
        <a className="button" href={paths.directory}>
          {t("home.browse")}
        </a>
      </p>
      {samples}
    </Page>
  );
}
