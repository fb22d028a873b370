import { expect, test } from "vitest";
import { newDatabase } from "@/lib/server/testing/databases";
import { runSql } from "@/lib/server/testing/postgres";
import { declared, models } from "@/lib/server/testing/schema";

const SQL_TYPES = { String: "text C", Int: "int4", Boolean: "bool", DateTime: "timestamp 3", Bytes: "bytea" };

const url = await newDatabase({ migrated: true });
const columns = await runSql(
  url,
  `SELECT table_name AS table, concat_ws(' ', column_name, udt_name, collation_name, datetime_precision,
     CASE is_nullable WHEN 'YES' THEN 'optional' ELSE 'required' END,
     coalesce(replace(column_default, '::text', ''), 'null')) AS line
   FROM information_schema.columns WHERE table_schema = 'public'`,
);
const indexes = await runSql(
  url,
  `SELECT relname AS table, CASE WHEN indisprimary THEN 'primary' WHEN indisunique THEN 'unique' ELSE 'plain' END AS kind,
     translate(substring(pg_get_indexdef(indexrelid) FROM '\\((.*?)\\)'), '" ', '') AS line
   FROM pg_index JOIN pg_class ON pg_class.oid = indrelid`,
);
const references = await runSql(
  url,
  `SELECT relname AS table, attname || ' ' || trim('"' FROM confrelid::regclass::text) AS line
   FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
     JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey)
   WHERE contype = 'f'`,
);

test("the migrations make a table for each model, and no other", () => {
  const tables = new Set(columns.map(({ table }) => table).filter((name) => !name.startsWith("_")));
  expect([...tables].sort()).toEqual([...models.keys()].sort());
});

test.each([...models])("%s has the columns, keys and indexes of its model", (name, body) => {
  const lines = (rows, kind) =>
    rows
      .filter((row) => row.table === name && row.kind === kind)
      .map(({ line }) => line)
      .sort();
  expect({
    columns: lines(columns),
    primary: lines(indexes, "primary"),
    unique: lines(indexes, "unique"),
    indexes: lines(indexes, "plain"),
    references: lines(references),
  }).toEqual(declared(body, SQL_TYPES));
});
