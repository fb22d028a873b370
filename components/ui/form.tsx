"use client";

import { createContext, type ReactNode, type Ref, use, useEffect, useImperativeHandle, useMemo, useRef } from "react";
import { useKeptWriting } from "@/components/unsent/use-kept-writing";
import { FormError } from "./form-error";
import { errorOf, type FormAction, type FormState } from "./form-state";
import { unfoldAround } from "./unfold";
import { FORM_SENT, type FormControl, useForm } from "./use-form";

const FormContext = createContext<{ state: FormState<unknown>; pending: boolean }>({ state: {}, pending: false });

interface FormProps {
  /** Sent with the form, unseen. */
  hidden?: Record<string, string | number>;
  className?: string;
  label?: string;
  children: ReactNode;
}

export function Form({
  action,
  clears,
  anchor,
  children,
  ...props
}: FormProps & { action: FormAction; clears?: boolean; anchor?: string }): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const control = useForm(
    action,
    () => {
      if (clears) form.current?.reset();
      form.current?.dispatchEvent(new Event(FORM_SENT));
    },
    anchor,
  );
  const kept = useKeptWriting(form, props.hidden ?? {}, control.state.error?.code === "signInRequired");
  return (
    <ControlledForm control={control} ref={form} {...props}>
      {kept}
      {children}
    </ControlledForm>
  );
}

/** For a component that calls `useForm` itself, to act on the answer. */
export function ControlledForm<Data>({
  control,
  hidden = {},
  className = "stack",
  label,
  ref,
  children,
}: FormProps & { control: FormControl<Data>; ref?: Ref<HTMLFormElement | null> }): ReactNode {
  const { state, pending, formProps } = control;
  const form = useRef<HTMLFormElement>(null);
  useImperativeHandle<HTMLFormElement | null, HTMLFormElement | null>(ref, () => form.current);
  useEffect(() => {
    // With a script, writing is kept by account. The browser's own copy would come back for whoever next pressed Back.
    if (form.current?.querySelector("textarea")) form.current.setAttribute("autocomplete", "off");
  }, []);
  useEffect(() => {
    if (!state.error) return;
    const message = form.current?.querySelector(".field-error");
    if (message) unfoldAround(message);
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    // On a phone the button is often at the screen's edge, and the form's own error beyond it.
    (message ?? form.current?.querySelector(".form-error"))?.scrollIntoView({ block: message ? "nearest" : "center" });
  }, [state.error]);

  const progress = useMemo(() => ({ state, pending }), [state, pending]);

  return (
    <FormContext value={progress}>
      <form ref={form} className={className} aria-label={label} aria-busy={pending} {...formProps}>
        {Object.entries(hidden).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        {children}
        {/* The stylesheet hides this when a field shows the same message beside itself. */}
        <FormError error={state.error} />
        {state.notice && !pending && (
          <p role="status" className="notice">
            {state.notice}
          </p>
        )}
      </form>
    </FormContext>
  );
}

/** For fields that stand inside one form and are sent, by hand, to another action. */
export function FormScope({ control, children }: { control: FormControl<never>; children: ReactNode }): ReactNode {
  return <FormContext value={control}>{children}</FormContext>;
}

export function useFormAnswer(): FormState<unknown> {
  return use(FormContext).state;
}

/** A field's error, and what it held when the form was last sent without JavaScript. */
export function useField(name: string): { error: string | undefined; sent: string[] | undefined } {
  const answer = useFormAnswer();
  return { error: errorOf(answer, name), sent: answer.values && (answer.values[name] ?? []) };
}

export function FieldError({ name, id }: { name: string; id?: string }): ReactNode {
  const { error } = useField(name);
  // The others are read out with their fields.
  const isFirst = useFormAnswer().error?.field === name;
  return (
    error && (
      <p id={id} role={isFirst ? "alert" : undefined} className="field-error">
        {error}
      </p>
    )
  );
}

export function Submit({ className = "button primary", ...props }: React.ComponentProps<"button">): ReactNode {
  // Not `disabled`, which would take the keyboard's focus away.
  return <button type="submit" className={className} aria-disabled={use(FormContext).pending} {...props} />;
}
