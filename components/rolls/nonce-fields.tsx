"use client";

import type { ReactNode } from "react";
import { useFormAnswer } from "@/components/ui/form";
import { useScripted } from "@/components/ui/use-scripted";
import { useEntropy } from "./use-entropy";

/** Without JavaScript, the server's nonce stands in for the browser's. */
export function NonceFields({ serverNonce }: { serverNonce: string }): ReactNode {
  const entropy = useEntropy(serverNonce, useFormAnswer());
  const fields = { serverNonce, ...(useScripted() && entropy) };
  return Object.entries(fields).map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />);
}
