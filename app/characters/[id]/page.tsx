import type { Metadata } from "next";
import type { ReactNode } from "react";
import { updateCharacterAction } from "@/app/_actions/characters";
import { campaignMetadata, type PageProps, shown } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { CharacterFields } from "@/components/characters/character-fields";
import { playedBy } from "@/components/characters/character-list";
import { Portrait } from "@/components/characters/portrait";
import { Check } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Page } from "@/components/ui/page";
import { getCharacter } from "@/lib/server/characters/queries";

export async function generateMetadata({ params }: PageProps): Promise<Metadata> {
  const { campaign, name } = await shown(getCharacter((await visitor()).viewer, (await params).id));
  return campaignMetadata(campaign, name);
}

export default async function CharacterPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const character = await shown(getCharacter(viewer, (await params).id));
  return (
    <Page
      title={character.name}
      trail={campaignTrail(character.campaign)}
      lead={<p className="hint">{playedBy(character, t)}</p>}
    >
      <div className="flex flex-col gap-5 sm:flex-row">
        <Portrait name={character.name} portraitId={character.portraitId} large />
        <p className="plain-text" lang={character.campaign.language}>
          {character.description}
        </p>
      </div>
      {character.canEdit && (
        <Disclosure summary={t("characters.edit")}>
          <Form action={updateCharacterAction} hidden={{ id: character.id }}>
            <CharacterFields character={character} t={t} />
            {character.portraitId && <Check name="removePortrait" label={t("characters.removePortrait")} />}
            <Submit>{t("common.save")}</Submit>
          </Form>
        </Disclosure>
      )}
    </Page>
  );
}
