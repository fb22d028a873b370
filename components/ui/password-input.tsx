"use client";

import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { Field } from "./fields";

type Props = Omit<ComponentProps<typeof Field>, "children"> & {
  autoComplete: "current-password" | "new-password" | "off";
  /** The words of the button that shows what was typed. */
  show: string;
};

export function PasswordInput({ autoComplete, show, ...field }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(false);
  // Hidden again as it is sent, or the browser would remember it as ordinary text.
  useEffect(() => {
    const form = input.current?.form;
    const hide = (): void => setShown(false);
    form?.addEventListener("submit", hide);
    return () => form?.removeEventListener("submit", hide);
  }, []);
  return (
    <Field {...field}>
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            ref={input}
            className="min-w-0 flex-1"
            type={shown ? "text" : "password"}
            autoComplete={autoComplete}
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            required
          />
          <button
            type="button"
            className="chip needs-script self-center"
            aria-pressed={shown}
            aria-controls={control.id}
            onClick={() => setShown(!shown)}
          >
            {show}
          </button>
        </div>
      )}
    </Field>
  );
}
