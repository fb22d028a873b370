import type { ReactNode } from "react";
import { TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import type { T } from "@/messages/translate";

export function Reason({ hint, t }: { hint?: string | undefined; t: T }): ReactNode {
  return <TextArea name="reason" label={t("admin.reason")} hint={hint ?? t("admin.reasonLogged")} rows={2} required />;
}

interface Props {
  action: FormAction;
  hidden: Record<string, string>;
  label: string;
  hint?: string | undefined;
  t: T;
}

/** An administrator's act, behind a first click that asks why. */
export function ReasonedButton({ action, hidden, label, hint, t }: Props): ReactNode {
  return (
    <details className="confirm open:w-full">
      <summary className="button quiet link">{label}</summary>
      <Form action={action} hidden={hidden} className="stack mt-2">
        <Reason hint={hint} t={t} />
        <Submit className="button self-start">{label}</Submit>
      </Form>
    </details>
  );
}
