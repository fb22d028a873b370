import type { FormFields } from "@/lib/form-fields";

/** What `CallFields` sends. */
export function readCallForm(fields: FormFields): object {
  return {
    reason: fields.text("reason"),
    sides: fields.list("sides").map((id) => ({
      characterId: id,
      formula: ownFormula(fields, id) || fields.text("formula"),
      score: ownFormula(fields, id) ? null : fields.text("score"),
      modifier: fields.number(`modifier.${id}`),
    })),
    difficulty: fields.number("difficulty"),
    secretDifficulty: fields.flag("secretDifficulty"),
    opposed: fields.flag("opposed"),
    private: fields.flag("private"),
  };
}

/** The command numbers the sides that were ticked, and the form names every character's row by its id. */
export function fieldInCallForm(fields: FormFields, field: string): string {
  const [, index, name] = /^sides\.(\d+)\.(\w+)$/.exec(field) ?? [];
  const id = fields.list("sides")[Number(index)];
  if (!id) return field;
  return name === "formula" && !ownFormula(fields, id) && !fields.flag("score") ? name : `${name}.${id}`;
}

function ownFormula(fields: FormFields, id: string): string {
  return fields.text(`formula.${id}`).trim();
}
