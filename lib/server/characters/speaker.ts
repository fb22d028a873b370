import { invalid, Refusal } from "@/lib/refusal";
import type { Seat } from "@/lib/policy/seat";
import type { Table } from "@/lib/server/campaigns/table";
import { type Character, db } from "@/lib/server/db/client";
import { visibleCharacters } from "./queries";

/** The character that a post or a roll names, if the seat may use it in that way. */
export async function checkedCharacter(
  table: Table,
  characterId: string,
  may: (seat: Seat, character: Character) => boolean,
): Promise<Character> {
  const character = await db().character.findFirst({ where: { id: characterId, ...visibleCharacters(table) } });
  if (!character) return invalid("unknownCharacter", "characterId");
  if (!may(table.seat, character)) throw new Refusal("forbidden", "notYourCharacter", {}, "characterId");
  return character;
}
