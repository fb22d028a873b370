"use client";

import type { ReactNode } from "react";
import { IMAGE_TYPES, MAX_IMAGE_BYTES } from "@/lib/limits";
import { Input } from "./fields";

/** Refuses an oversized file in the browser, which saves a slow upload that could only fail. */
export function ImageInput({
  tooLarge,
  ...props
}: {
  name: string;
  label: string;
  hint?: string;
  tooLarge: string;
}): ReactNode {
  return (
    <Input
      type="file"
      accept={IMAGE_TYPES}
      onChange={({ currentTarget: input }) => {
        input.setCustomValidity((input.files?.[0]?.size ?? 0) > MAX_IMAGE_BYTES ? tooLarge : "");
        input.reportValidity();
      }}
      {...props}
    />
  );
}
