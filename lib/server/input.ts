import { z } from "zod";
import { EVERYONE } from "@/lib/policy/audience";
import { invalid, type RefusalValues, tryEach } from "@/lib/refusal";
import { cleanLine, cleanParagraphs, storableText } from "@/lib/text";

const MAX_NUMBER = 1_000_000;

export const id = z.string().min(1).max(64).overwrite(storableText);
export const retryKey = z
  .string()
  .min(1)
  .max(128)
  .overwrite(storableText)
  .describe("The same request with the same key returns the original");
export const wholeNumber = z.int().min(-MAX_NUMBER).max(MAX_NUMBER);
export const audience = z.union([z.literal(EVERYONE), z.array(id).max(200)], "audienceRequired");
/** Text for the narration pipeline, which enforces its limits. */
export const postText = z.string().overwrite(storableText);

export function line(max: number): z.ZodString {
  return z.string().overwrite(cleanLine).max(max);
}

export function paragraphs(max: number): z.ZodString {
  return z.string().overwrite(cleanParagraphs).max(max);
}

/** Parses input from a form, the API or the CLI, and refuses it by naming the wrong fields. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: () => "", reportInput: true });
  if (parsed.success) return parsed.data;
  tryEach(parsed.error.issues, (issue) => {
    const [code, values] = describe(issue);
    invalid(code, issue.path.join(".") || undefined, values);
  });
  return invalid("invalidValue");
}

// A schema's own message, where it has one, is an error code.
function describe(issue: z.core.$ZodIssue): [string, RefusalValues] {
  if (/^[a-z]\w+$/.test(issue.message)) return [issue.message, {}];
  switch (issue.code) {
    case "too_big":
      return [
        { string: "tooLong", array: "tooManyItems" }[issue.origin as string] ?? "tooHigh",
        { limit: Number(issue.maximum) },
      ];
    case "too_small": {
      const limit = Number(issue.minimum);
      if (issue.origin !== "string" && issue.origin !== "array") return ["tooLow", { limit }];
      return limit === 1 ? ["required", {}] : ["tooShort", { limit }];
    }
    case "invalid_type":
      if (issue.input === undefined) return ["required", {}];
      if (typeof issue.input === "string") return ["wrongType", {}];
      return [issue.expected === "number" || issue.expected === "int" ? "notAWholeNumber" : "invalidValue", {}];
    case "invalid_value":
      return ["notAnOption", { options: issue.values.join(", ") }];
    default:
      return ["invalidValue", {}];
  }
}
