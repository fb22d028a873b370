// Version 1 of the archive, which docs/archive.md specifies. Sites will hold such files for ever, so these schemas
// spell out their own choices and limits: a change in the product is a new version, or a change in the importer.
import { z } from "zod";
import { storableText } from "@/lib/text";

export const id = z.string().regex(/^[0-9a-z]{20}$/);
// PostgreSQL has no year 0.
export const time = z.iso.datetime().refine((text) => !text.startsWith("0000"));
export const flag = z.boolean();
export const whole = z.int32();
/** A place in a scene, or the number of a ledger entry. */
export const index = z.int().min(0).max(1_000_000_000);
export const audience = z.union([z.literal("everyone"), z.array(id).max(1000)]);
export const values = z.record(z.string(), z.json());

export function text(max: number): z.ZodString {
  return z.string().max(max).overwrite(storableText);
}

export const name = text(200);
export const paragraphs = text(20_000);
/** What someone typed in a post. It is rendered anew, under the limits of any post. */
export const source = text(300_000);
