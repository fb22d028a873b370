import type { z } from "zod";
import { type PageProps, queryOf, shown } from "@/app/_web/page";
import { parseInput } from "@/lib/server/input";

/** The address's query, parsed as the API parses it. */
export function parsedQuery<Schema extends z.ZodType>(schema: Schema, props: PageProps): Promise<z.output<Schema>> {
  return shown(queryOf(props).then((query) => parseInput(schema, query)));
}
