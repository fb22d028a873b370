// The search index, as SQLite's FTS5 keeps it (prisma/migrations/0002_search). It knows nothing of secrets or of
// language: a text is a row of terms, which hold no ASCII but lower-case letters and digits.
import type { Phrase } from "@/lib/search/query";
import { sqlReader, type Transaction } from "./client";

type Sql = Pick<Transaction, "$queryRaw">;

/** Some campaign with texts that have changed since they were indexed. */
export async function findStaleCampaign(): Promise<string | undefined> {
  const rows = await sqlReader().$queryRaw<{ campaignId: string }[]>`
    SELECT "campaignId" FROM "_search_texts" WHERE "stale" LIMIT 1`;
  return rows[0]?.campaignId;
}

/** The ids of posts and private notes. */
export async function staleTexts(campaignId: string, limit: number, sql: Sql = sqlReader()): Promise<string[]> {
  const rows = await sql.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "_search_texts" WHERE "stale" AND "campaignId" = ${campaignId} ORDER BY "number" LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

export async function storeTerms(tx: Transaction, texts: { id: string; terms: string[] }[]): Promise<void> {
  const json = JSON.stringify(texts.map(({ id, terms }) => [id, terms.join(" ")]));
  await tx.$executeRaw`
    INSERT OR REPLACE INTO "_search_terms" ("rowid", "terms")
    SELECT "number", "value" ->> 1 FROM json_each(${json}) CROSS JOIN "_search_texts" AS "text"
    WHERE "text"."id" = "value" ->> 0 ORDER BY "number"`;
  await tx.$executeRaw`
    UPDATE "_search_texts" SET "stale" = false WHERE "id" IN (SELECT "value" ->> 0 FROM json_each(${json}))`;
}

export interface TermQuery {
  all: Phrase[];
  /** Unless it is empty, a text must hold one of these. */
  some: string[];
  none: string[];
}

/** The ids of the texts that match, latest first, from after a given one. It reads no further than it must. */
export async function matchTexts(
  { all, some, none }: TermQuery,
  afterId: string | undefined,
  limit: number,
): Promise<string[]> {
  const either = (terms: string[]): string[] => (terms.length > 0 ? [`("${terms.join('" OR "')}")`] : []);
  const phrases = all.map(({ words, prefix }) => `"${words.join(" ")}"${prefix ? "*" : ""}`);
  const query = [`(${[...phrases, ...either(some)].join(" AND ")})`, ...either(none)].join(" NOT ");
  const rows = await sqlReader().$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "_search_terms" CROSS JOIN "_search_texts" ON "number" = "_search_terms"."rowid"
    WHERE "_search_terms" MATCH ${query}
      AND "_search_terms"."rowid" < coalesce(
        (SELECT "number" FROM "_search_texts" WHERE "id" = ${afterId ?? null}), 9223372036854775807)
    ORDER BY "_search_terms"."rowid" DESC LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}
