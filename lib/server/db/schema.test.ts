import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { MIGRATIONS, scratchFolder } from "@/lib/server/testing/site";
import { migrate } from "./migrate";

// Prisma's schema engine is a download that tests cannot count on, so the schema is read here, as far as this one goes.

const SQL_TYPES = { String: "TEXT", Int: "INTEGER", Boolean: "BOOLEAN", DateTime: "DATETIME", Bytes: "BLOB" };

const schema = readFileSync(join(MIGRATIONS, "../schema.prisma"), "utf8").replace(/\/\/.*/g, "");
const models = new Map([...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)].map(([, name, body]) => [name, body]));

const file = join(scratchFolder(), "schema.sqlite");
migrate(file, MIGRATIONS);
const database = new Database(file);
afterAll(() => database.close());

const names = (list) => list.split(",").map((name) => name.trim());

function declared(body) {
  const fields = [...body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)$/gm)].map(([, name, type, mark, rest]) => ({
    name,
    type,
    mark,
    rest,
  }));
  const columns = fields.filter(({ type }) => !models.has(type));
  const keys = (kind) => [
    ...columns.filter(({ rest }) => rest.includes(`@${kind}`)).map(({ name }) => name),
    ...[...body.matchAll(new RegExp(`@@${kind}\\(\\[(.*?)\\]`, "g"))].map(([, list]) => names(list).join()),
  ];
  return {
    columns: columns
      .map(({ name, type, mark, rest }) => {
        const fallback = rest.match(/@default\((.*?)\)/)?.[1].replaceAll('"', "'") ?? null;
        return `${name} ${SQL_TYPES[type] ?? type} ${mark ? "optional" : "required"} ${fallback}`;
      })
      .sort(),
    primary: keys("id"),
    unique: keys("unique").sort(),
    indexes: keys("index").sort(),
    references: fields
      .flatMap(({ type, rest }) =>
        names(rest.match(/fields: \[(.*?)\]/)?.[1] ?? "")
          .filter(Boolean)
          .map((name) => `${name} ${type}`),
      )
      .sort(),
  };
}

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
  expect(migrated(name)).toEqual(declared(body));
});
