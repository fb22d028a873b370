import { z } from "zod";
import { Refusal } from "@/lib/refusal";
import { checkBrackets, checkFormula } from "./check";
import { formatFormula } from "./format";
import type { Expression, Formula } from "./formula";
import { MAX_CHARACTERS } from "./limits";

/** No formula that was typed has more objects and lists in it than this. */
const MAX_PARTS = 2 * MAX_CHARACTERS;

const integer = z.int().refine((value) => !Object.is(value, -0));
const natural = integer.min(0);
const condition = z.strictObject({ comparison: z.enum(["=", "<", "<=", ">", ">="]), value: integer });
const selection = z.strictObject({
  action: z.enum(["keep", "drop"]),
  end: z.enum(["highest", "lowest"]),
  count: natural,
});

const expression: z.ZodType<Expression> = z.lazy(() =>
  z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("constant"), value: natural }),
    z.strictObject({
      type: z.literal("dice"),
      count: natural,
      sides: z.union([natural, z.literal("F")]),
      reroll: condition.extend({ once: z.boolean() }).nullable(),
      explode: z.enum(["add", "compound"]).nullable(),
      selections: z.array(selection),
      pool: condition.nullable(),
    }),
    z.strictObject({ type: z.literal("trio"), keep: z.enum(["low", "mid", "high"]), explodes: z.boolean() }),
    z.strictObject({ type: z.literal("negation"), operand: expression }),
    z.strictObject({
      type: z.literal("operation"),
      operator: z.enum(["+", "-", "*", "/"]),
      left: expression,
      right: expression,
    }),
  ]),
);

/** A formula without text, from a source that is not trusted. Whatever passes is safe to roll. */
export const formulaSchema: z.ZodType<Formula> = z
  .unknown()
  .refine(isSmall, "formulaTooLong")
  .pipe(z.strictObject({ repeat: natural, expression }))
  .superRefine(checkLimits, { when: ({ issues }) => issues.length === 0 });

/** Counts without recursion, so that a tree built to overflow the stack never reaches the schema above. */
function isSmall(value: unknown): boolean {
  const parts = [value];
  for (const part of parts) {
    for (const child of Object.values(part ?? {})) {
      if (typeof child === "object" && child !== null && parts.push(child) > MAX_PARTS) return false;
    }
  }
  return true;
}

function checkLimits(formula: Formula, context: z.RefinementCtx): void {
  try {
    checkBrackets(formatFormula(formula));
    checkFormula(formula);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    context.addIssue({ code: "custom", message: error.code });
  }
}
