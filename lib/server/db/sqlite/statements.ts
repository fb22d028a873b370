import type { ColumnDefinition, Database, Statement } from "better-sqlite3";
import { LRUCache } from "lru-cache";

const MOST_STATEMENTS = 300;
// A longer one is a bulk write or a long list of ids, and seldom comes twice.
const LONGEST_SQL = 5000;

/**
 * Prisma's adapter compiles its SQL for every query, which takes longer than running most. It then binds the statement
 * for good, so it is given a stand-in with the few methods that it calls.
 */
export function reuseStatements(connection: Database): void {
  const compile = connection.prepare.bind(connection);
  const compiled = new LRUCache<string, { statement: Statement; columns: ColumnDefinition[] }>({
    max: MOST_STATEMENTS,
  });

  function prepare(sql: string): object {
    let known = compiled.get(sql);
    if (!known) {
      const statement = compile(sql);
      known = { statement, columns: statement.reader ? statement.raw().columns() : [] };
      // The adapter has integers read as BigInts, to tell their type where a column declares none.
      if (known.columns.every(({ type }) => type !== null)) statement.safeIntegers(false);
      if (sql.length <= LONGEST_SQL) compiled.set(sql, known);
    }
    const { statement, columns } = known;
    const bind = (values: unknown[]): object => ({
      reader: statement.reader,
      columns: () => columns,
      run: () => statement.run(values),
      raw: () => ({ all: () => statement.all(values) }),
    });
    return { bind, run: () => statement.run() };
  }
  Object.assign(connection, { prepare });
}
