import type { Metadata } from "next";
import type { ReactNode } from "react";
import { updateCharacterAction } from "@/app/_actions/characters";
import { acceptSheetAction, duplicateCharacterAction } from "@/app/_actions/sheets";
import { campaignMetadata } from "@/app/_web/metadata";
import { type PageProps, subject } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { CharacterFields } from "@/components/characters/character-fields";
import { playedBy } from "@/components/characters/character-list";
import { Portrait } from "@/components/characters/portrait";
import { SheetPanels, SheetWarnings } from "@/components/game/sheet-panels";
import { StatusLine } from "@/components/game/status";
import { ActionButton } from "@/components/ui/action-button";
import { Check } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { freezes, haltOf } from "@/lib/policy/state";
import { unlessMissing } from "@/lib/refusal";
import { readSheet } from "@/lib/rules/sheets/sheet";
import { getCharacter, openCharacter } from "@/lib/server/characters/queries";
import { getSheet } from "@/lib/server/sheets/queries";

const opened = subject(getCharacter);

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { id, campaign, name, description, portraitId } = await opened(props);
  const title = `${name} · ${campaign.title}`;
  // An NPC that has yet to speak in public is a secret, even in a public campaign.
  if (!(await unlessMissing(openCharacter(null, id)))) return { title };
  return campaignMetadata(campaign, title, { description, imageId: portraitId });
}

export default async function CharacterPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const character = await opened(props);
  const { id } = character;
  const { status, panels, accepted, own } = await getSheet(viewer, id);
  const frozen = freezes(haltOf(character.campaign));
  const runs = character.campaign.role === "gm" && !frozen;
  const blank = JSON.stringify(own?.values) === JSON.stringify(readSheet(character.campaign.rules, null));
  return (
    <Page
      title={character.name}
      trail={campaignTrail(character.campaign)}
      lead={<p className="hint">{playedBy(character, t)}</p>}
    >
      <div className="character-face">
        <Portrait name={character.name} portraitId={character.portraitId} large />
        <div>{status && <StatusLine status={status} t={t} />}</div>
        <p className="plain-text empty:hidden" lang={character.campaign.language}>
          {character.description}
        </p>
      </div>
      {own && (
        <div className="stack gap-3">
          {!accepted && (
            <div className="aside warning stack gap-2">
              <p>{t("sheets.unaccepted")}</p>
              {runs && (
                <ActionButton
                  action={acceptSheetAction}
                  hidden={{ id, revision: own.revision }}
                  className="button primary"
                >
                  {t("sheets.accept")}
                </ActionButton>
              )}
            </div>
          )}
          <SheetWarnings warnings={own.warnings} t={t} />
          <p className="hint">
            {t(own.editable ? (blank ? "sheets.isBlank" : "sheets.howToRoll") : "errors.sheetLocked")}{" "}
            <a href={paths.campaign(character.campaign.id)}>{t("sheets.toScenes")}</a>
          </p>
          {own.editable && !frozen && (
            <a className="button primary sm:self-start" href={paths.character(id, "sheet")}>
              {t("sheets.edit")}
            </a>
          )}
          {character.canEdit && !frozen && (
            <Disclosure summary={t("characters.edit")}>
              <Form action={updateCharacterAction} hidden={{ id }}>
                <CharacterFields character={character} t={t} />
                {character.portraitId && <Check name="removePortrait" label={t("characters.removePortrait")} />}
                <Submit>{t("common.save")}</Submit>
              </Form>
            </Disclosure>
          )}
        </div>
      )}
      <SheetPanels panels={panels} t={t} />
      {own && (
        <div className="flex flex-wrap gap-2">
          <a className="button" href={paths.character(id, "history")}>
            {t("sheets.history")}
          </a>
          <a className="button" href={paths.character(id, "sheet.json")}>
            {t("sheets.export")}
          </a>
          {runs && (
            <ActionButton action={duplicateCharacterAction} hidden={{ id }}>
              {t("sheets.duplicate")}
            </ActionButton>
          )}
          {runs && (
            <a className="button" href={paths.character(id, "handover")}>
              {t("lifecycle.handover.open")}
            </a>
          )}
        </div>
      )}
    </Page>
  );
}
