import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { FaceChart } from "@/components/ledger/face-chart";
import { LedgerFilterForm } from "@/components/ledger/ledger-filter";
import { Verifier } from "@/components/ledger/verifier";
import { RollCard } from "@/components/rolls/roll-card";
import { NextPageLink } from "@/components/ui/next-page-link";
import { Empty, Page, Section } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { MOST_TALLIED_ROLLS } from "@/lib/limits";
import { paths } from "@/lib/paths";
import { getLedgerPage, ledgerFilter } from "@/lib/server/ledger/page";

export const generateMetadata = titled((t) => t("ledger.title"));

const CHARTS_A_ROLLER = 3;

export default async function LedgerPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const filter = ledgerFilter.parse(await queryOf(props));
  const page = await shown(getLedgerPage(viewer, (await props.params).id, filter));
  const { campaign } = page;
  const { character = "", scene = "", state = "" } = filter;
  return (
    <Page title={t("ledger.title")} trail={campaignTrail(campaign)} lead={<p>{t("ledger.lead")}</p>}>
      <ClientMessages of={["ledger", "verify"]}>
        <Verifier campaignId={campaign.id} />
      </ClientMessages>
      <p className="hint -mt-6">
        <a href={paths.campaign(campaign.id, "ledger.json")}>{t("ledger.download")}</a> {t("ledger.offline")}{" "}
        <code>bitacora verify</code>.
      </p>
      <div id="rolls" className="stack">
        <LedgerFilterForm page={page} filter={filter} t={t} />
        {page.sealedEntries > 0 && (
          <p className="aside secret">{t("ledger.sealedEntries", { count: page.sealedEntries })}</p>
        )}
        {page.rolls.length === 0 && <Empty>{t(character || scene || state ? "ledger.noMatch" : "ledger.empty")}</Empty>}
        <ol className="stack empty:hidden">
          {page.rolls.map(({ entries, sceneTitle, roll, unposted }) => (
            <li key={roll.id} className="stack gap-1">
              <p className="hint">
                {entries.length > 0 && `${t("ledger.entry", { count: entries.length, entry: entries.join(", ") })} · `}{" "}
                <a href={paths.inScene(roll.sceneId, roll.id)}>{sceneTitle}</a> · <Time at={roll.createdAt} t={t} />
                {unposted && ` · ${t("ledger.states.unposted")}`}
              </p>
              <RollCard roll={roll} campaign={campaign} t={t} />
            </li>
          ))}
        </ol>
        {page.older !== null && (
          <NextPageLink query={{ character, scene, state, before: page.older }} listId="rolls">
            {t("common.older")}
          </NextPageLink>
        )}
      </div>
      {page.rollers.length > 0 && (
        <Section title={t("ledger.charts")}>
          <p className="hint">{t("ledger.chartsHint", { count: MOST_TALLIED_ROLLS })}</p>
          <div className="grid gap-4 sm:grid-cols-2">
            {page.rollers.map(({ name, tallies }, index) => (
              <div key={index} className="card stack gap-2">
                <h3 className="speaker">{personName(name, t)}</h3>
                {tallies.slice(0, CHARTS_A_ROLLER).map((tally) => (
                  <FaceChart key={tally.sides} tally={tally} t={t} />
                ))}
              </div>
            ))}
          </div>
        </Section>
      )}
    </Page>
  );
}
