import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { createCharacterAction } from "@/app/_actions/characters";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { CharacterFields } from "@/components/characters/character-fields";
import { SheetStartFields } from "@/components/characters/sheet-start";
import { Check } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { plays } from "@/lib/policy/seat";
import { getCampaign } from "@/lib/server/campaigns/queries";

export const generateMetadata = titled((t) => t("characters.new"));

export default async function NewCharacterPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign } = await shown(getCampaign(viewer, (await props.params).id));
  if (!plays(campaign)) notFound();
  return (
    <Page title={t("characters.new")} trail={campaignTrail(campaign)}>
      <Form
        action={createCharacterAction}
        hidden={{ campaignId: campaign.id, next: (await queryOf(props)).next ?? "" }}
      >
        <SheetStartFields campaign={campaign} t={t} />
        <CharacterFields t={t} />
        {campaign.role === "gm" && (
          <Check name="npc" label={t("characters.isNpc")} hint={t("characters.npcHint")} defaultChecked />
        )}
        <div className="actions">
          <Submit>{t("characters.create")}</Submit>
          <Submit name="fillIn" value="on" className="button needs-script">
            {t("sheets.createAndFill")}
          </Submit>
        </div>
      </Form>
    </Page>
  );
}
