import type { TextIndex } from "../text-index";

/** On FTS5. */
export const sqliteIndex: TextIndex = {
  async store(tx, json) {
    await tx.$executeRaw`
    INSERT OR REPLACE INTO "_search_terms" ("rowid", "terms")
    SELECT "number", "value" ->> 1 FROM json_each(${json}) CROSS JOIN "_search_texts" AS "text"
    WHERE "text"."id" = "value" ->> 0 ORDER BY "number"`;
    await tx.$executeRaw`
    UPDATE "_search_texts" SET "stale" = false WHERE "id" IN (SELECT "value" ->> 0 FROM json_each(${json}))`;
  },

  match(sql, { all, some, none }, afterId, limit) {
    const either = (terms: string[]): string[] => (terms.length > 0 ? [`("${terms.join('" OR "')}")`] : []);
    const phrases = all.map(({ words, prefix }) => `"${words.join(" ")}"${prefix ? "*" : ""}`);
    const query = [`(${[...phrases, ...either(some)].join(" AND ")})`, ...either(none)].join(" NOT ");
    return sql.$queryRaw`
    SELECT "id" FROM "_search_terms" CROSS JOIN "_search_texts" ON "number" = "_search_terms"."rowid"
    WHERE "_search_terms" MATCH ${query}
      AND "_search_terms"."rowid" < coalesce(
        (SELECT "number" FROM "_search_texts" WHERE "id" = ${afterId}), 9223372036854775807)
    ORDER BY "_search_terms"."rowid" DESC LIMIT ${limit}`;
  },
};
