"use client";

import { isRedirectError } from "next/dist/client/components/redirect-error";
import { unstable_rethrow } from "next/navigation";
import { createContext, type SubmitEvent, use, useActionState, useState, useTransition } from "react";
import { type FormAction, type FormState, REFUSED } from "./form-state";

/** What to say when a request gets no answer. */
export const NoAnswerText = createContext("");
/** The same, when the device knows that it has no connection. */
export const OfflineText = createContext("");

/** The id of the page's own live region, which speaks for a form that is gone by the time that it has an answer. */
export const ANNOUNCER = "announcer";

/** The event that a form gets once its action has succeeded. */
export const FORM_SENT = "sent";

export function announce(words: string): void {
  document.getElementById(ANNOUNCER)?.replaceChildren(words);
}

export interface FormControl<Data> {
  state: FormState<Data>;
  pending: boolean;
  send(data: FormData): void;
  formProps: { action(data: FormData): void; onSubmit(event: SubmitEvent<HTMLFormElement>): void };
}

/**
 * Without JavaScript the browser posts the form to its action. With it, the action is called by hand, because React
 * would empty the form even after an error, and would replace the page if the request failed.
 */
export function useForm<Data>(
  action: FormAction<Data>,
  onSuccess?: (state: FormState<Data>) => void,
  /** Where on the page the answer opens, without JavaScript. */
  anchor?: string,
): FormControl<Data> {
  const [noAnswer, offline] = [use(NoAnswerText), use(OfflineText)];
  const [plainState, plainAction] = useActionState(action, {}, anchor);
  const [state, setState] = useState<FormState<Data> | null>(null);
  const [pending, startTransition] = useTransition();

  function send(data: FormData): void {
    // Or the same words would not be read out twice.
    announce("");
    startTransition(async () => {
      try {
        const answer = await action({}, data);
        setState(answer);
        if (answer.announcement) announce(answer.announcement);
        if (!answer.error) onSuccess?.(answer);
      } catch (error) {
        // An action that goes on to another page ends in this error.
        if (isRedirectError(error)) onSuccess?.({});
        unstable_rethrow(error);
        const refused = error instanceof Error && error.message.startsWith(REFUSED);
        const silence = navigator.onLine ? noAnswer : offline;
        const message = refused ? error.message.slice(REFUSED.length) : silence;
        setState({ error: { code: refused ? "refused" : "noAnswer", field: null, message } });
      }
    });
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!pending) send(new FormData(event.currentTarget, event.nativeEvent.submitter));
  }

  return { state: state ?? plainState, pending, send, formProps: { action: plainAction, onSubmit } };
}
