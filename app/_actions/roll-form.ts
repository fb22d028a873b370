import type { Submission } from "@/app/_web/form";
import { readRollForm } from "@/components/rolls/roll-form";
import type { FormFields } from "@/lib/form-fields";
import { parseInput } from "@/lib/server/input";
import { rollInput } from "@/lib/server/rolls/inputs";
import { rollDice } from "@/lib/server/rolls/roll";

/** Makes the roll that a form asks for, with the browser's nonce if it had a script to make one. */
export function rollFromForm({ viewer, fields }: Submission, rest: object): Promise<string> {
  const input = parseInput(rollInput, {
    ...(fields.has("reason") && readRollForm(fields)),
    ...rest,
    nonce: fields.text("nonce") || fields.text("serverNonce"),
    salt: browserSalt(fields),
  });
  return rollDice(viewer, fields.text("sceneId"), input, fields.flag("nonce") ? "roller" : "server");
}

export function browserSalt(fields: FormFields): string | undefined {
  return fields.text("salt") || undefined;
}
