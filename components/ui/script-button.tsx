"use client";

import type { ReactNode } from "react";
import { formDataOf } from "@/lib/form-fields";
import { FormError } from "./form-error";
import type { FormAction } from "./form-state";
import { useForm } from "./use-form";

/** An `ActionButton` for inside another form. It needs JavaScript. */
export function ScriptButton({
  action,
  hidden,
  children,
}: {
  action: FormAction;
  hidden: Record<string, string>;
  children: ReactNode;
}): ReactNode {
  const { send, state, pending } = useForm(action);
  return (
    <div className="inline-form needs-script">
      <button
        type="button"
        className="button"
        aria-disabled={pending}
        onClick={() => pending || send(formDataOf(hidden))}
      >
        {children}
      </button>
      <FormError error={state.error} />
    </div>
  );
}
