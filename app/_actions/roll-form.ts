import type { Submission } from "@/app/_web/form";
import { readRollForm } from "@/components/rolls/roll-form";
import type { FormFields } from "@/lib/form-fields";
import { parseInput } from "@/lib/server/input";
import { rollInput } from "@/lib/server/rolls/inputs";
import type { NonceSource } from "@/lib/server/rolls/request";
import { rollDice } from "@/lib/server/rolls/roll";

export function rollFromForm({ viewer, fields }: Submission, rest: object): Promise<string> {
  const input = parseInput(rollInput, {
    ...(fields.has("reason") && readRollForm(fields)),
    ...rest,
    ...entropyOf(fields),
  });
  return rollDice(viewer, fields.text("sceneId"), input, nonceSource(fields));
}

/** The browser's own, if it had a script to make them. */
export function entropyOf(fields: FormFields): { nonce: string; salt: string | undefined } {
  return { nonce: fields.text("nonce") || fields.text("serverNonce"), salt: fields.text("salt") || undefined };
}

export function nonceSource(fields: FormFields): NonceSource {
  return fields.flag("nonce") ? "roller" : "server";
}

export function readActionForm(fields: FormFields): {
  action: string;
  characterId: string | null;
  values: unknown;
  override: string;
} {
  return {
    ...fields.texts("action", "override"),
    characterId: fields.text("characterId") || null,
    values: fields.json("values"),
  };
}
