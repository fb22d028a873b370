/** The site answers nobody while a batch is read. */
export const BATCH = 100;

/** Rows a batch at a time. `find` is given the last row of the batch before, and takes at most BATCH after it. */
export async function* inBatches<Row>(find: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await find(undefined); rows.length > 0; rows = await find(rows.at(-1))) yield rows;
}
