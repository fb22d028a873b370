"use client";

import { type ReactNode, type SubmitEvent, useState, useTransition } from "react";
import { signOutAction } from "@/app/_actions/accounts";
import { forgetAccount } from "@/components/ui/browser-store";
import { ControlledForm, Submit } from "@/components/ui/form";
import { useForm } from "@/components/ui/use-form";
import type { Messages } from "@/messages/translate";
import { saveDrafts } from "./save-drafts";
import { UnsentList } from "./unsent-list";
import { allUnsent } from "./all-unsent";

interface Props {
  accountId: string;
  words: Messages["unsent"];
  children: ReactNode;
}

/** Leaves none of the account's writing in the browser. What the server can take is saved, and of the rest it asks. */
export function SignOut({ accountId, words, children }: Props): ReactNode {
  const control = useForm(signOutAction, () => forgetAccount(accountId));
  const [saving, startSaving] = useTransition();
  const [asked, setAsked] = useState(0);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (saving || control.pending) return;
    const discards = new FormData(event.currentTarget, event.nativeEvent.submitter).has("discard");
    startSaving(async () => {
      if (!discards) await saveDrafts(accountId);
      if (discards || allUnsent(accountId).length === 0) control.send(new FormData());
      else setAsked((times) => times + 1);
    });
  }

  const formProps = { ...control.formProps, onSubmit };
  return (
    <ControlledForm control={{ ...control, pending: saving || control.pending, formProps }}>
      <Submit className="button self-start">{children}</Submit>
      {asked > 0 && (
        <div key={asked} className="stack">
          <p role="alert">{words.beforeSignOut}</p>
          <UnsentList accountId={accountId} words={words} />
          <Submit name="discard" value="on" className="button danger self-start">
            {words.discardAndSignOut}
          </Submit>
        </div>
      )}
    </ControlledForm>
  );
}
