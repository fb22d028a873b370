import type { FormFields } from "@/lib/form-fields";
import { localPath, paths } from "@/lib/paths";

/** After a form about a post or a roll: where it says to go next, or else that item's place in its scene. */
export function backToScene(fields: FormFields, itemId = fields.text("id")): { goTo: string } {
  return { goTo: localPath(fields.text("next") || paths.inScene(fields.text("sceneId"), itemId)) };
}
