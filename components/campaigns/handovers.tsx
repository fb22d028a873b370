import type { ReactNode } from "react";
import { playedBy } from "@/components/characters/character-list";
import { Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { CharacterSummary } from "@/lib/server/characters/queries";
import type { Wording } from "./wording";

export function Handovers({ characters, campaign, t }: Wording & { characters: CharacterSummary[] }): ReactNode {
  return (
    <Section title={t("lifecycle.handovers")}>
      <ul className="ruled tight">
        {characters.map((character) => (
          <li key={character.id}>
            <a href={paths.character(character.id, "handover")}>
              {t("lifecycle.handover.link", { character: character.name })}
            </a>
            <p className="hint">{playedBy(character, t)}</p>
          </li>
        ))}
        <li>
          <a href={paths.campaign(campaign.id, "handover")}>{t("lifecycle.succession.title")}</a>
        </li>
      </ul>
    </Section>
  );
}
