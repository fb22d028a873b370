import type { Draft } from "@/lib/drafts";
import type { FormFields } from "@/lib/form-fields";

export const COMPOSER_ANCHOR = "#composer";

/** The draft that the composer's form holds. */
export function readDraftForm(fields: FormFields): Draft {
  const privateNotes = [];
  for (let index = 0; fields.has(`privateNotes.${index}.text`); index++) {
    privateNotes.push({
      text: fields.text(`privateNotes.${index}.text`),
      audience: fields.list(`privateNotes.${index}.audience.to`),
    });
  }
  return {
    ...fields.texts("key", "text", "notes", "speaker", "alias"),
    audience: fields.audience("audience"),
    privateNotes,
  };
}
