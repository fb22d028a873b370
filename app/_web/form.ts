import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect, unstable_rethrow } from "next/navigation";
import type { FormState } from "@/components/ui/form-state";
import { FormFields } from "@/lib/form-fields";
import { Refusal } from "@/lib/refusal";
import { refusalMessage } from "@/messages";
import { visitor, type Visitor } from "./visitor";

export interface Submission extends Visitor {
  fields: FormFields;
  /** Sent by the page's script, and not by the browser alone. */
  scripted: boolean;
}

type Reply<Data> = FormState<Data> & { goTo?: string };

/** Runs a form's action. A refusal or a failure comes back with what was typed, so that nothing is lost. */
export async function handleForm<Data = never>(
  form: FormData,
  work: (submission: Submission) => Promise<Reply<Data>> | Promise<void>,
): Promise<FormState<Data>> {
  const fields = new FormFields(form);
  const scripted = (await headers()).has("next-action");
  const who = await visitor();
  try {
    const { goTo, ...state }: Reply<Data> = { ...(await work({ ...who, fields, scripted })) };
    refresh();
    return goTo ? redirect(goTo) : state;
  } catch (error) {
    unstable_rethrow(error);
    if (!(error instanceof Refusal)) console.error(error);
    const refusal = error instanceof Refusal ? error : new Refusal("invalid", "unexpected");
    // A conflict means that the page is out of date.
    if (refusal.kind === "conflict") refresh();
    return {
      error: { code: refusal.code, field: refusal.field ?? null, message: refusalMessage(refusal, who.t) },
      ...(scripted ? {} : { values: fields.values() }),
    };
  }
}
