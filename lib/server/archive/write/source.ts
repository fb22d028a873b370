import { type Audience, EVERYONE, readAudience } from "@/lib/policy/audience";
import type { Campaign, Reader } from "@/lib/server/db/client";
import { BATCH } from "@/lib/server/downloads/batches";

/** A campaign at one moment, and whom and what the records written so far have named. */
export class Source {
  readonly people = new Set<string>();
  readonly images = new Set<string>();

  constructor(
    readonly reader: Reader,
    readonly campaign: Campaign,
  ) {}

  person<Id extends string | null>(id: Id): Id {
    if (id !== null) this.people.add(id);
    return id;
  }

  image<Id extends string | null>(id: Id): Id {
    if (id !== null) this.images.add(id);
    return id;
  }
}

export function audienceOf(stored: string): Exclude<Audience, readonly string[]> | string[] {
  const audience = readAudience(stored);
  return audience === EVERYONE ? EVERYONE : [...audience];
}

/** Fetches the rows of a list of ids a few at a time. */
export async function* withIds<Row>(
  ids: string[],
  fetch: (where: { id: { in: string[] } }) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (let start = 0; start < ids.length; start += BATCH)
    yield* await fetch({ id: { in: ids.slice(start, start + BATCH) } });
}

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
