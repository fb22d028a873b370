import type { ReactNode } from "react";
import type { FormState } from "./form-state";

export function FormError({ error }: Pick<FormState, "error">): ReactNode {
  return (
    error && (
      <p role="alert" className="form-error">
        {error.message} {error.link && <a href={error.link.href}>{error.link.label}</a>}
      </p>
    )
  );
}
