import type { PageInput } from "./inputs";

export const PAGE_SIZE = 30;

/** Asks for one row more than a page, to learn whether another follows. */
export function pageQuery({ after }: PageInput): { take: number; skip?: number; cursor?: { id: string } } {
  return { take: PAGE_SIZE + 1, ...(after && { cursor: { id: after }, skip: 1 }) };
}

export function pageOf<Row extends { id: string }>(found: Row[]): { rows: Row[]; next: string | null } {
  const rows = found.slice(0, PAGE_SIZE);
  return { rows, next: found.length > rows.length ? (rows.at(-1)?.id ?? null) : null };
}
