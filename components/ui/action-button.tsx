import type { ReactNode } from "react";
import { Form, Submit } from "./form";
import type { FormAction } from "./form-state";

interface Props {
  action: FormAction;
  hidden?: Record<string, string | number>;
  className?: string;
  /** For a screen reader, when the button's own words would not say what it acts on. */
  label?: string;
  /** Where on the page the answer opens, without JavaScript. */
  anchor?: string;
  children: ReactNode;
}

/** A form that is one button. */
export function ActionButton({ action, hidden, className = "button", label, anchor, children }: Props): ReactNode {
  return (
    <Form action={action} hidden={hidden} anchor={anchor} className="inline-form">
      <Submit className={className} aria-label={label}>
        {children}
      </Submit>
    </Form>
  );
}

/** The same behind a first click, for what cannot be undone. */
export function ConfirmedButton({
  summary,
  warning,
  ...props
}: Props & { summary: string; warning: string }): ReactNode {
  return (
    <details className="confirm">
      <summary className="button quiet danger">{summary}</summary>
      <div className="stack card mt-2">
        <p>{warning}</p>
        <ActionButton {...props} className="button danger" />
      </div>
    </details>
  );
}
