import { EVERYONE, readAudience } from "@/lib/policy/audience";
import { type Campaign, db } from "@/lib/server/db/client";
import { untilTableChanges } from "@/lib/server/db/remember";

export interface Face {
  id: string;
  name: string;
  portraitId: string | null;
}

export const FACE_FIELDS = { id: true, name: true, portraitId: true } as const;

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

/** Given their campaign, as just read, it spares the queries when the same names are asked for again. */
export async function loadNames(mentions: Mentions[], campaign?: Campaign): Promise<Names> {
  const accountIds = mentions.flatMap((mention) => mention.accountIds ?? []);
  const characterIds = mentions.flatMap((mention) => [
    ...(mention.characterIds ?? []).filter((id) => id !== null),
    ...(mention.audiences ?? []).flatMap(recipientIds),
  ]);
  const [accounts, characters] = [[...new Set(accountIds)].sort(), [...new Set(characterIds)].sort()];
  const read = (): Promise<Names> => readNames(accounts, characters);
  return campaign ? untilTableChanges(campaign, ["names", ...accounts, ...characters], read) : read();
}

async function readNames(accountIds: string[], characterIds: string[]): Promise<Names> {
  const account = await lookUp(accountIds, (where) =>
    db().account.findMany({ where, select: { id: true, name: true } }),
  );
  const character = await lookUp(characterIds, (where) => db().character.findMany({ where, select: FACE_FIELDS }));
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
  const rows = ids.length > 0 ? await find({ id: { in: ids } }) : [];
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = byId.get(id);
    if (!row) throw new Error(`No name was loaded for ${id}`);
    return row;
  };
}
