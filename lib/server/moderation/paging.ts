import { pageOf } from "@/lib/server/paging";
import type { PageInput } from "./inputs";

const PAGE_SIZE = 30;

/** A page of one of the administrators' lists. */
export async function readPage<Row extends { id: string }>(
  { after }: PageInput,
  find: (range: { take: number; skip?: number; cursor?: { id: string } }) => Promise<Row[]>,
): Promise<{ rows: Row[]; next: string | null }> {
  return pageOf(await find({ take: PAGE_SIZE + 1, ...(after && { cursor: { id: after }, skip: 1 }) }), PAGE_SIZE);
}
