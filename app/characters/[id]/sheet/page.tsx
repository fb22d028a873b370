import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { characterTrail } from "@/components/campaigns/wording";
import { SheetEditor } from "@/components/game/sheet-editor";
import { Page } from "@/components/ui/page";
import { unsavedKey } from "@/components/unsent/unsaved";
import { paths } from "@/lib/paths";
import { sectionsToFill } from "@/lib/rules/sheets/sheet";
import { signedIn } from "@/lib/server/accounts/viewer";
import { getCharacter } from "@/lib/server/characters/queries";
import { getSheet } from "@/lib/server/sheets/queries";
import { said } from "@/messages/said";

export const generateMetadata = titled((t) => t("sheets.edit"));

export default async function EditSheetPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await params;
  const character = await shown(getCharacter(viewer, id));
  const { own } = await getSheet(viewer, id);
  if (!own?.editable) notFound();
  const { campaign } = character;
  const lead = (
    <p className="hint">
      {t("sheets.editLead")} <a href={paths.rules(campaign.rules.system)}>{t("game.rules")}</a>
    </p>
  );
  return (
    <Page title={t("sheets.edit")} trail={characterTrail(character)} lead={lead}>
      <ClientMessages of={["game", "sheets"]}>
        <SheetEditor
          id={id}
          sections={said(sectionsToFill(campaign.rules, character.playerName === null), t)}
          saved={own.values}
          revision={own.revision}
          campaignId={campaign.id}
          storageKey={unsavedKey(signedIn(viewer).id, id)}
        />
      </ClientMessages>
    </Page>
  );
}
