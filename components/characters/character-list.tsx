import type { ReactNode } from "react";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import type { CharacterSummary } from "@/lib/server/characters/queries";
import type { T } from "@/messages/translate";
import { Portrait } from "./portrait";

export function CharacterList({ characters, t }: { characters: CharacterSummary[]; t: T }): ReactNode {
  return (
    <ul className="grid gap-3 sm:grid-cols-2">
      {characters.map((character) => (
        <li key={character.id} className="flex items-center gap-3">
          <Portrait {...character} />
          <div className="min-w-0">
            <a href={paths.character(character.id)} className="speaker">
              {character.name}
            </a>
            <p className="hint">{playedBy(character, t)}</p>
            {character.awaitsAcceptance && (
              <span className="badge" data-status="pending">
                {t("sheets.awaiting")}
              </span>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function playedBy({ playerName }: CharacterSummary, t: T): string {
  return playerName === null ? t("characters.npc") : t("characters.playedBy", { name: personName(playerName, t) });
}
