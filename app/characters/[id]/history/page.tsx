import type { ReactNode } from "react";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { characterTrail } from "@/components/campaigns/wording";
import { RollCard } from "@/components/rolls/roll-card";
import { Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { getCharacter } from "@/lib/server/characters/queries";
import { getSheetHistory } from "@/lib/server/sheets/queries";
import { say } from "@/messages/translate";

export const generateMetadata = titled((t) => t("sheets.history"));

export default async function SheetHistoryPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await params;
  const character = await shown(getCharacter(viewer, id));
  const events = await shown(getSheetHistory(viewer, id));
  return (
    <Page title={t("sheets.history")} trail={characterTrail(character)}>
      <ol className="stack">
        {events.map((event, index) => (
          <li key={index} className="stack gap-1">
            <p className="hint">
              {personName(event.type === "edit" ? event.editorName : event.roll.rollerName, t)} ·{" "}
              <Time at={event.at} t={t} />
            </p>
            {event.type === "roll" ? (
              <RollCard roll={event.roll} campaign={character.campaign} t={t} />
            ) : (
              <ul className="card diff">
                {event.changes?.map(({ label, before, after }, changeIndex) => (
                  <li key={changeIndex}>
                    {say(label, t)}: {before && <del>{say(before, t)}</del>} {after && <ins>{say(after, t)}</ins>}
                  </li>
                )) ?? <li>{t("sheets.created")}</li>}
              </ul>
            )}
          </li>
        ))}
      </ol>
    </Page>
  );
}
