import { EVERYONE, readAudience } from "@/lib/policy/audience";
import { db } from "@/lib/server/db/client";

export interface Face {
  id: string;
  name: string;
  portraitId: string | null;
}

export type AudienceView = typeof EVERYONE | { id: string; name: string }[];

/** Names for the ids in some rows, fetched together so that a page costs the same however long it is. */
export interface Names {
  account(id: string): string;
  character(id: string): Face;
  audience(stored: string): AudienceView;
}

export interface Mentions {
  accountIds?: string[];
  characterIds?: (string | null)[];
  audiences?: string[];
}

export async function loadNames(mentions: Mentions[]): Promise<Names> {
  const accountIds = mentions.flatMap((mention) => mention.accountIds ?? []);
  const characterIds = mentions.flatMap((mention) => [
    ...(mention.characterIds ?? []).filter((id) => id !== null),
    ...(mention.audiences ?? []).flatMap(recipientIds),
  ]);
  const account = await lookUp(accountIds, (where) =>
    db().account.findMany({ where, select: { id: true, name: true } }),
  );
  const character = await lookUp(characterIds, (where) =>
    db().character.findMany({ where, select: { id: true, name: true, portraitId: true } }),
  );
  return {
    account: (id) => account(id).name,
    character,
    audience: (stored) =>
      stored === EVERYONE
        ? EVERYONE
        : recipientIds(stored)
            .map((id) => ({ id, name: character(id).name }))
            .sort((one, other) => one.name.localeCompare(other.name)),
  };
}

function recipientIds(stored: string): readonly string[] {
  const audience = readAudience(stored);
  return audience === EVERYONE ? [] : audience;
}

async function lookUp<Row extends { id: string }>(
  ids: string[],
  find: (where: { id: { in: string[] } }) => Promise<Row[]>,
): Promise<(id: string) => Row> {
  const rows = ids.length > 0 ? await find({ id: { in: [...new Set(ids)] } }) : [];
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = byId.get(id);
    if (!row) throw new Error(`No name was loaded for ${id}`);
    return row;
  };
}
