import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { PageProps } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { Manual } from "@/components/manual/manual";
import { Page } from "@/components/ui/page";
import { type Guide, GUIDES } from "@/lib/paths";
import { guidePage } from "@/lib/server/site/manual";

async function guideOf({ params }: PageProps): Promise<Guide> {
  const { id } = await params;
  return GUIDES.find((one) => one === id) ?? notFound();
}

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { t } = await visitor();
  return { title: t(`guides.${await guideOf(props)}`) };
}

export default async function GuidePage(props: PageProps): Promise<ReactNode> {
  const { locale, t } = await visitor();
  const guide = await guideOf(props);
  return (
    <Page title={t(`guides.${guide}`)}>
      <Manual page={await guidePage(guide, locale)} t={t} />
    </Page>
  );
}
