import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type PageProps, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Manual } from "@/components/manual/manual";
import { Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { rulesPage } from "@/lib/server/site/manual";

export const generateMetadata = titled((t) => t("game.rules"));

export default async function RulesPage({ params }: PageProps): Promise<ReactNode> {
  const { locale, t } = await visitor();
  const { id } = await params;
  const system = SYSTEM_IDS.find((one) => one === id) ?? notFound();
  const others = (
    <p className="tools">
      {SYSTEM_IDS.filter((one) => one !== system).map((one) => (
        <a key={one} href={paths.rules(one)}>
          {t(`dice.systems.${one}`)}
        </a>
      ))}
    </p>
  );
  return (
    <Page title={t(`dice.systems.${system}`)} lead={others}>
      <Manual page={await rulesPage(system, locale)} t={t} />
    </Page>
  );
}
