// Prisma's schema engine is a download that tests cannot count on, so the schema is read here, as far as this one goes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATIONS } from "./postgres";

const schema = readFileSync(join(MIGRATIONS, "../schema.prisma"), "utf8").replace(/\/\/.*/g, "");
export const models = new Map([...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)].map(([, name, body]) => [name, body]));

const names = (list) => list.split(",").map((name) => name.trim());

/** What a model's table should have, given the SQL for each type. */
export function declared(body, sqlTypes) {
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
        return `${name} ${sqlTypes[type] ?? type} ${mark ? "optional" : "required"} ${fallback}`;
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
