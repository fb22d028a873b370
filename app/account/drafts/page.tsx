import type { ReactNode } from "react";
import { shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Empty, Page } from "@/components/ui/page";
import { UnsentList } from "@/components/unsent/unsent-list";
import { paths } from "@/lib/paths";
import { listDrafts } from "@/lib/server/drafts/kept";
import { MESSAGES } from "@/messages";

export const generateMetadata = titled((t) => t("lifecycle.drafts.title"));

export default async function DraftsPage(): Promise<ReactNode> {
  const { viewer, locale, t } = await visitor();
  const drafts = await shown(listDrafts(viewer));
  return (
    <Page
      title={t("lifecycle.drafts.title")}
      trail={[{ href: paths.account, label: t("accounts.title") }]}
      lead={<p className="hint">{t("lifecycle.drafts.help")}</p>}
    >
      {viewer && <UnsentList accountId={viewer.id} words={MESSAGES[locale].unsent} />}
      {drafts.length === 0 && (
        <div className="[.aside~&]:hidden">
          <Empty>{t("lifecycle.drafts.none")}</Empty>
        </div>
      )}
      <ul className="stack empty:hidden">
        {drafts.map(({ place, parts }, index) => (
          <li key={index} className="card stack gap-2">
            <h2 className="text-xl">
              {place ? (
                <a href={paths.scene(place.sceneId)}>{`${place.sceneTitle} · ${place.campaignTitle}`}</a>
              ) : (
                t("lifecycle.drafts.outOfSight")
              )}
            </h2>
            <div className="ruled">
              {parts.map((part, partIndex) => (
                <p key={partIndex} className="plain-text">
                  {part}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}
