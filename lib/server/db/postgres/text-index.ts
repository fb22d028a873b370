// Not tsvector, which forgets a word's place after the 16,383rd word or its 256th use, and would miss phrases there.
// An index of keys narrows the search, and the row of terms decides it.
import type { Phrase } from "@/lib/search/query";
import type { TextIndex } from "../text-index";

// Beside each term, its first letters are a key, for prefixes. A shorter prefix is found by reading.
const STEM = 3;

export const postgresIndex: TextIndex = {
  async store(tx, json) {
    await tx.$executeRaw`
      UPDATE "_search_texts"
      SET "stale" = false, "terms" = ' ' || ("pair" ->> 1) || ' ', "keys" = ARRAY(
        SELECT DISTINCT unnest(ARRAY["term", left("term", ${STEM}) || '*']) COLLATE "C"
        FROM string_to_table("pair" ->> 1, ' ') AS "term")
      FROM json_array_elements(${json}::json) AS "pair"
      WHERE "id" = "pair" ->> 0`;
  },

  match(sql, { all, some, none }, afterId, limit) {
    const runs = all
      .filter(({ words, prefix }) => prefix || words.length > 1)
      .map(({ words, prefix }) => `% ${words.join(" ")}${prefix ? "" : " "}%`);
    return sql.$queryRaw`
      SELECT "id" FROM "_search_texts"
      WHERE "keys" @> ${all.flatMap(keysOf)}::text[]
        AND (${some.length === 0} OR "keys" && ${some}::text[])
        AND NOT "keys" && ${none}::text[]
        AND "terms" LIKE ALL (${runs}::text[])
        AND "number" < coalesce((SELECT "number" FROM "_search_texts" WHERE "id" = ${afterId}), 9223372036854775807)
      ORDER BY "number" DESC LIMIT ${limit}`;
  },
};

function keysOf({ words, prefix }: Phrase): string[] {
  if (!prefix) return words;
  const stem = [...(words.at(-1) ?? "")].slice(0, STEM);
  return [...words.slice(0, -1), ...(stem.length === STEM ? [`${stem.join("")}*`] : [])];
}
