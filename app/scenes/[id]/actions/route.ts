import { readActionForm } from "@/app/_actions/roll-form";
import { json, respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { type ActionOffer, type Outlook, outlookOf } from "@/components/game/offer";
import { FormFields, formDataOf } from "@/lib/form-fields";
import { Refusal } from "@/lib/refusal";
import { RuleRefusal } from "@/lib/rules/game/breach";
import { actionRequestInput } from "@/lib/server/game/inputs";
import { listSceneActions, previewSceneAction } from "@/lib/server/game/queries";
import { parseInput } from "@/lib/server/input";
import { getScene } from "@/lib/server/scenes/queries";
import { said } from "@/messages/said";
import { refusalMessage } from "@/messages/translate";

/** For the action panel: what a character can do, and the outlook of the action chosen, or else of the first. */
export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    const { id } = await params;
    const { campaign } = await getScene(viewer, id);
    const asked = readActionForm(new FormFields(formDataOf(Object.fromEntries(new URL(request.url).searchParams))));
    const actions = said(await listSceneActions(viewer, id, asked.characterId), t);
    const action = actions.find((one) => one.id === asked.action) ?? actions[0];

    async function outlook(chosen: NonNullable<typeof action>): Promise<Outlook> {
      try {
        const input = parseInput(actionRequestInput, { ...asked, action: chosen.id });
        return outlookOf(await previewSceneAction(viewer, id, input), campaign.rules, t);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const label = chosen.fields.find((field) => field.id === error.field?.split(".")[0])?.label;
        const message = [label, refusalMessage(error, t)].filter(Boolean).join(": ");
        return {
          refused: true,
          message,
          overridable: error instanceof RuleRefusal && error.overridable,
          aboutField: label !== undefined,
        };
      }
    }
    return json({ actions, outlook: action ? await outlook(action) : null } satisfies ActionOffer);
  });
}
