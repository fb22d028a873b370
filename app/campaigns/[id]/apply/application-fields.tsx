import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import type { Wording } from "@/components/campaigns/wording";
import { readyMadeFor, SheetStartFields } from "@/components/characters/sheet-start";
import { ApplicationSheet } from "@/components/recruitment/application-sheet";
import { Input, TextArea } from "@/components/ui/fields";
import { sectionsToFill } from "@/lib/rules/sheets/sheet";
import type { ApplicationView } from "@/lib/server/applications/queries";
import { said } from "@/messages/said";

interface Props extends Wording {
  storageKey: string;
  /** The application that is being edited. Without one, the sheet starts from what the applicant chooses. */
  sent?: ApplicationView;
}

export function ApplicationFields({ storageKey, sent, ...wording }: Props): ReactNode {
  const { campaign, t } = wording;
  const starts = sent
    ? { "": sent.sheet }
    : Object.fromEntries(readyMadeFor(wording).map(({ id, sheet }) => [id, sheet]));
  return (
    <>
      <Input name="name" label={t("recruitment.characterName")} defaultValue={sent?.name} autoComplete="off" />
      <TextArea
        name="description"
        label={t("characters.description")}
        hint={t("characters.descriptionHint")}
        defaultValue={sent?.description}
      />
      <ClientMessages of={["game", "sheets"]}>
        <ApplicationSheet
          sections={said(sectionsToFill(campaign.rules, false), t)}
          starts={starts}
          storageKey={storageKey}
        >
          {!sent && <SheetStartFields {...wording} />}
        </ApplicationSheet>
      </ClientMessages>
      <TextArea
        name="message"
        label={t("recruitment.message")}
        hint={t("recruitment.messageHint")}
        defaultValue={sent?.message}
      />
    </>
  );
}
