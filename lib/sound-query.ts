import type { z } from "zod";

/** The filters of a page's address that its schema takes. A form sends its empty fields too, and links get mangled. */
export function soundQuery(schema: z.ZodObject, query: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(query).flatMap(([name, value]) =>
      value && Object.hasOwn(schema.shape, name) && schema.safeParse({ [name]: value }).success ? [[name, value]] : [],
    ),
  );
}
