"use client";

import type { ReactNode } from "react";
import { forgetAccount } from "@/components/ui/browser-store";
import { ControlledForm } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { useForm } from "@/components/ui/use-form";

/** A form after whose success the browser holds nothing of an account. */
export function ForgettingForm({
  action,
  accountId,
  children,
}: {
  action: FormAction;
  accountId: string;
  children: ReactNode;
}): ReactNode {
  const control = useForm(action, () => forgetAccount(accountId));
  return <ControlledForm control={control}>{children}</ControlledForm>;
}
