import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { declared, models } from "@/lib/server/testing/schema";
import { MIGRATIONS, scratchFolder } from "@/lib/server/testing/site";
import { migrate } from "../migrate";

const SQL_TYPES = { String: "TEXT", Int: "INTEGER", Boolean: "BOOLEAN", DateTime: "DATETIME", Bytes: "BLOB" };

const file = join(scratchFolder(), "schema.sqlite");
migrate(file, MIGRATIONS);
const database = new Database(file);
afterAll(() => database.close());

function migrated(table) {
  const columns = database.pragma(`table_info("${table}")`);
  const indexes = (unique) =>
    database
      .pragma(`index_list("${table}")`)
      .filter((index) => index.origin !== "pk" && index.unique === unique)
      .map((index) =>
        database
          .pragma(`index_info("${index.name}")`)
          .map(({ name }) => name)
          .join(),
      );
  const primary = columns.filter(({ pk }) => pk).sort((one, other) => one.pk - other.pk);
  return {
    columns: columns
      .map(
        ({ name, type, notnull, dflt_value }) => `${name} ${type} ${notnull ? "required" : "optional"} ${dflt_value}`,
      )
      .sort(),
    primary: [primary.map(({ name }) => name).join()],
    unique: indexes(1).sort(),
    indexes: indexes(0).sort(),
    references: database
      .pragma(`foreign_key_list("${table}")`)
      .map((key) => `${key.from} ${key.table}`)
      .sort(),
  };
}

test("the migrations make a table for each model, and no other", () => {
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  expect(tables.filter((name) => !/^(_|sqlite_)/.test(name)).sort()).toEqual([...models.keys()].sort());
});

test.each([...models])("%s has the columns, keys and indexes of its model", (name, body) => {
  expect(migrated(name)).toEqual(declared(body, SQL_TYPES));
});
