/** A page of rows that were fetched with one more than fits, and the cursor of the page that follows it. */
export function pageOf<Row extends { id: string }>(found: Row[], size: number): { rows: Row[]; next: string | null } {
  const rows = found.slice(0, size);
  return { rows, next: found.length > size ? (rows.at(-1)?.id ?? null) : null };
}
