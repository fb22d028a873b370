// Carries a site between the engines. It asks the SQLite side what tables there are, not Prisma, so it also works on
// the schema of an earlier release. Both sides must have had the same migrations.
import Database from "better-sqlite3";
import type { ClientBase } from "pg";

interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const BATCH_ROWS = 200;
const BATCH_BYTES = 4 * 1024 * 1024;
const IMAGES_A_BATCH = 4;

// Search lists the latest text first by these numbers, which the copy's triggers gave out table by table.
const RENUMBER_TEXTS = `
  DELETE FROM "_search_texts";
  INSERT INTO "_search_texts" ("id", "campaignId")
  SELECT "text"."id", "Scene"."campaignId" FROM (
    SELECT "id", "sceneId", "createdAt", 0 AS "part" FROM "Post"
    UNION ALL
    SELECT "note"."id", "sceneId", "note"."createdAt", 1 + "position"
    FROM "PrivateNote" AS "note" JOIN "Post" ON "Post"."id" = "postId"
  ) AS "text" JOIN "Scene" ON "Scene"."id" = "sceneId"
  ORDER BY "text"."createdAt", "part"`;

/** Replaces every row with those of one snapshot of the file, inside the caller's transaction. Returns their counts. */
export async function copyToPostgres(file: string, client: ClientBase): Promise<Record<string, number>> {
  const database = new Database(file, { readonly: true, fileMustExist: true });
  try {
    database.exec("BEGIN");
    const tables = tablesOf(database);
    await client.query(`TRUNCATE ${quoted(tables)} CASCADE`);
    const counts: Record<string, number> = {};
    for (const { name, columns } of tables) {
      const rows = database.prepare<[], unknown[]>(`SELECT ${quoted(columns)} FROM "${name}"`).raw();
      counts[name] = 0;
      for (const batch of bySize(rows.iterate())) {
        let number = 0;
        const places = batch.map((row) => `(${row.map(() => `$${++number}`).join()})`).join();
        await client.query(`INSERT INTO "${name}" (${quoted(columns)}) VALUES ${places}`, batch.flat());
        counts[name] += batch.length;
      }
    }
    await client.query(RENUMBER_TEXTS);
    return counts;
  } finally {
    database.close();
  }
}

/** Fills a newly migrated file. The caller's transaction must see one snapshot. */
export async function copyToSqlite(client: ClientBase, file: string): Promise<void> {
  const database = new Database(file, { fileMustExist: true });
  try {
    // With a write-ahead log, all of it would be written twice.
    database.pragma("journal_mode = DELETE");
    database.exec("BEGIN");
    const tables = tablesOf(database);
    for (const { name } of tables.toReversed()) database.exec(`DELETE FROM "${name}"`);
    for (const table of tables) {
      const { name, columns } = table;
      const insert = database.prepare(`INSERT INTO "${name}" (${quoted(columns)}) VALUES (${columns.map(() => "?")})`);
      for await (const row of postgresRows(client, table)) insert.run(row);
    }
    database.exec(RENUMBER_TEXTS);
    database.exec("COMMIT");
  } finally {
    database.close();
  }
}

/** Each comes after those that it refers to. A name that starts with `_` is the engine's own book-keeping. */
function tablesOf(database: Database.Database): Table[] {
  const names = (sql: string, ...values: string[]): string[] =>
    database
      .prepare<string[], string>(sql)
      .pluck()
      .all(...values);
  const ordered = new Set<string>();
  function add(name: string): void {
    names('SELECT "table" FROM pragma_foreign_key_list(?) WHERE "table" <> ?', name, name).forEach(add);
    ordered.add(name);
  }
  names("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '[A-Z]*'").forEach(add);
  return [...ordered].map((name) => ({ name, columns: database.pragma(`table_info("${name}")`) as Table["columns"] }));
}

function* bySize(rows: Iterable<unknown[]>): Generator<unknown[][]> {
  let batch: unknown[][] = [];
  let bytes = 0;
  for (const row of rows) {
    batch.push(row);
    for (const value of row) if (typeof value === "string" || Buffer.isBuffer(value)) bytes += value.length;
    if (batch.length < BATCH_ROWS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** With each value as Prisma would have written it to SQLite, where times are compared as text. */
async function* postgresRows(client: ClientBase, { name, columns }: Table): AsyncGenerator<unknown[]> {
  const values = columns.map(({ name, type }) => {
    if (type === "DATETIME") return `to_char("${name}", 'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"')`;
    return type === "BOOLEAN" ? `"${name}"::int` : `"${name}"`;
  });
  const size = columns.some(({ type }) => type === "BLOB") ? IMAGES_A_BATCH : BATCH_ROWS;
  await client.query(`SET LOCAL TIME ZONE 'UTC'; DECLARE "copied" CURSOR FOR SELECT ${values.join()} FROM "${name}"`);
  for (let more = true; more;) {
    const { rows } = await client.query<unknown[]>({ text: `FETCH ${size} FROM "copied"`, rowMode: "array" });
    yield* rows;
    more = rows.length === size;
  }
  await client.query('CLOSE "copied"');
}

function quoted(named: { name: string }[]): string {
  return named.map(({ name }) => `"${name}"`).join();
}
