import { readActionForm } from "@/app/_actions/roll-form";
import { json } from "@/app/_web/http";
import { route } from "@/app/_web/route";
import { type ActionOffer, type Outlook, outlookOf } from "@/components/game/offer";
import { FormFields, formDataOf } from "@/lib/form-fields";
import { Refusal } from "@/lib/refusal";
import { RuleRefusal } from "@/lib/rules/game/breach";
import { type ActionChoices, getActionChoices } from "@/lib/server/game/queries";
import { said } from "@/messages/said";
import { refusalOnPage, say, type T } from "@/messages/translate";

/** For the action panel: what a character can do, and the outlook of the action chosen, or else of the first. */
export const GET = route(async ({ viewer, t, id, query }) => {
  const asked = readActionForm(new FormFields(formDataOf(query)));
  const choices = await getActionChoices(viewer, id, asked);
  return json({ actions: said(choices.actions, t), outlook: wordedOutlook(choices, t) } satisfies ActionOffer);
});

function wordedOutlook({ rules, chosen }: ActionChoices, t: T): Outlook | null {
  if (!chosen) return null;
  const { action, outlook } = chosen;
  if (!(outlook instanceof Refusal)) return outlookOf(outlook, rules, t);
  const field = action.fields.find(({ id }) => id === outlook.field?.split(".")[0]);
  const { message, link } = refusalOnPage(outlook, t);
  return {
    refused: true,
    message: [field && say(field.label, t), message].filter(Boolean).join(": "),
    link,
    overridable: outlook instanceof RuleRefusal && outlook.overridable,
    aboutField: field !== undefined,
  };
}
