// The search index (prisma/migrations/0002_search). It knows nothing of secrets or of language:
// a text is a row of terms, which hold no ASCII but lower-case letters and digits.
import type { Phrase } from "@/lib/search/query";
import { settings } from "@/lib/server/site/settings";
import { engine, type Transaction } from "./client";
import { postgresIndex } from "./postgres/text-index";
import { sqliteIndex } from "./sqlite/text-index";

type Sql = Pick<Transaction, "$queryRaw">;

export interface TextIndex {
  /** `json` is a list of pairs: a text's id, and its terms with a space between them. */
  store(tx: Transaction, json: string): Promise<void>;
  match(sql: Sql, query: TermQuery, afterId: string | null, limit: number): Promise<{ id: string }[]>;
}

const textIndex = (): TextIndex => (settings().databaseUrl ? postgresIndex : sqliteIndex);

/** Some campaign with texts that have changed since they were indexed. */
export async function findStaleCampaign(): Promise<string | undefined> {
  const rows = await engine().reader.$queryRaw<{ campaignId: string }[]>`
    SELECT "campaignId" FROM "_search_texts" WHERE "stale" LIMIT 1`;
  return rows[0]?.campaignId;
}

/** The ids of posts and private notes. */
export async function staleTexts(campaignId: string, limit: number, sql: Sql = engine().reader): Promise<string[]> {
  const rows = await sql.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "_search_texts" WHERE "stale" AND "campaignId" = ${campaignId} ORDER BY "number" LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

export function storeTerms(tx: Transaction, texts: { id: string; terms: string[] }[]): Promise<void> {
  return textIndex().store(tx, JSON.stringify(texts.map(({ id, terms }) => [id, terms.join(" ")])));
}

export interface TermQuery {
  all: Phrase[];
  /** Unless it is empty, a text must hold one of these. */
  some: string[];
  none: string[];
}

/** The ids of the texts that match, latest first, from after a given one. It reads no further than it must. */
export async function matchTexts(query: TermQuery, afterId: string | undefined, limit: number): Promise<string[]> {
  const rows = await textIndex().match(engine().reader, query, afterId ?? null, limit);
  return rows.map(({ id }) => id);
}
