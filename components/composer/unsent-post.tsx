"use client";

import type { ReactNode } from "react";
import { composerAction } from "@/app/_actions/composer";
import { TextArea } from "@/components/ui/fields";
import { useForm } from "@/components/ui/use-form";
import { writtenParts } from "@/lib/drafts";
import { FormFields } from "@/lib/form-fields";
import { COMPOSER_ANCHOR, readDraftForm } from "./draft-form";

/** Hands back what a composer without JavaScript sent, on a page that has no composer to hold it. */
export function UnsentPost({ label }: { label: string }): ReactNode {
  const { values } = useForm(composerAction, undefined, COMPOSER_ANCHOR).state;
  if (!values) return null;
  const written = writtenParts(readDraftForm(FormFields.of(values)));
  return written.map((part, index) => <TextArea key={index} name="unsent" label={label} value={part} readOnly />);
}
