"use client";

import { isRedirectError } from "next/dist/client/components/redirect-error";
import { unstable_rethrow } from "next/navigation";
import {
  createContext,
  type SubmitEvent,
  use,
  useActionState,
  useEffect,
  useRef,
  useState,
  useTransition,
} from "react";
import { catchFocus, idsAroundFocus } from "./focus";
import { ANNOUNCEMENT_COOKIE, type FormAction, type FormState, REFUSED } from "./form-state";

/** What to say when a request gets no answer. */
export const NoAnswerText = createContext("");
/** The same, when the device knows that it has no connection. */
export const OfflineText = createContext("");

/** The id of the page's own live region, which speaks for a form that is gone by the time that it has an answer. */
export const ANNOUNCER = "announcer";

/** The event that a form gets once its action has succeeded. */
export const FORM_SENT = "sent";

function announce(words: string): void {
  document.getElementById(ANNOUNCER)?.replaceChildren(words);
}

/** What an action that went on to another page had to say. */
function takeCarriedAnnouncement(): string {
  const name = `${ANNOUNCEMENT_COOKIE}=`;
  const cookie = document.cookie.split("; ").find((one) => one.startsWith(name));
  document.cookie = `${name}; Path=/; Max-Age=0`;
  const bytes = atob(decodeURIComponent(cookie?.slice(name.length) ?? ""));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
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
  /** Where on the page the answer opens without JavaScript, and where the focus goes if the form does. */
  anchor?: string,
): FormControl<Data> {
  const [noAnswer, offline] = [use(NoAnswerText), use(OfflineText)];
  const [plainState, plainAction] = useActionState(action, {}, anchor);
  const [state, setState] = useState<FormState<Data> | null>(null);
  const [pending, startTransition] = useTransition();

  // A success is told once the page shows it: when the wait ends, or the form goes.
  const afterwards = useRef<() => void>(null);
  useEffect(() => {
    if (!pending) return;
    return () => {
      afterwards.current?.();
      afterwards.current = null;
    };
  }, [pending]);

  function send(data: FormData): void {
    // Or the same words would not be read out twice.
    announce("");
    const around = idsAroundFocus();
    function succeed(answer: FormState<Data>, redirected: boolean): void {
      afterwards.current = () => {
        const place = (redirected ? location.hash : anchor)?.split("#").at(-1);
        catchFocus(place ? [place, ...around] : around);
        announce(answer.announcement ?? "");
      };
      onSuccess?.(answer);
    }
    startTransition(async () => {
      try {
        const answer = await action({}, data);
        setState(answer);
        if (!answer.error) succeed(answer, false);
      } catch (error) {
        // An action that goes on to another page ends in this error.
        if (isRedirectError(error)) succeed({ announcement: takeCarriedAnnouncement() }, true);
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
