import { refresh } from "next/cache";
import { cookies, headers } from "next/headers";
import { redirect, unstable_rethrow } from "next/navigation";
import { ANNOUNCEMENT_COOKIE, type FormState } from "@/components/ui/form-state";
import { FormFields } from "@/lib/form-fields";
import { isSecure } from "@/lib/server/site/caller";
import { refusalFor } from "@/lib/server/site/log";
import { countWrite } from "@/lib/server/site/traffic";
import { shorten } from "@/lib/shorten";
import { translatorFor } from "@/messages";
import { refusalMessage, refusalOnPage } from "@/messages/translate";
import { markTooMany } from "./form-status";
import { visitor, type Visitor, visitorLocale } from "./visitor";

export interface Submission extends Visitor {
  fields: FormFields;
  /** Sent by the page's script, and not by the browser alone. */
  scripted: boolean;
}

type Reply<Data> = FormState<Data> & { goTo?: string };

/** In characters. However they are encoded, that many fit in a cookie. */
const MOST_CARRIED = 600;

/** Runs a form's action. A refusal or a failure comes back with what was typed, so that nothing is lost. */
export async function handleForm<Data = never>(
  form: FormData,
  work: (submission: Submission) => Promise<Reply<Data>> | Promise<void>,
): Promise<FormState<Data>> {
  const fields = new FormFields(form);
  const scripted = (await headers()).has("next-action");
  try {
    const who = await visitor();
    await countWrite(who.viewer, who.caller);
    const { goTo, ...state }: Reply<Data> = { ...(await work({ ...who, fields, scripted })) };
    refresh();
    if (goTo && scripted && state.announcement) await carry(state.announcement);
    return goTo ? redirect(goTo) : state;
  } catch (error) {
    unstable_rethrow(error);
    const refusal = refusalFor(error);
    markTooMany(refusal);
    const t = translatorFor(await visitorLocale());
    // A conflict means that the page is out of date.
    if (refusal.kind === "conflict") refresh();
    return {
      error: { code: refusal.code, field: refusal.field ?? null, ...refusalOnPage(refusal, t) },
      alsoWrong: refusal.others.map((other) => ({ field: other.field, message: refusalMessage(other, t) })),
      ...(scripted ? {} : { values: fields.values() }),
    };
  }
}

/** The page's script takes it out of the cookie as soon as the answer arrives. */
async function carry(announcement: string): Promise<void> {
  const options = { maxAge: 30, sameSite: "strict", secure: isSecure() } as const;
  // Next decodes a cookie twice as it redirects, and fails on a "%".
  const value = Buffer.from(shorten(announcement, MOST_CARRIED)).toString("base64");
  (await cookies()).set(ANNOUNCEMENT_COOKIE, value, options);
}
