"use client";

import { type ReactNode, useMemo } from "react";
import { randomHex } from "@/components/ui/random-hex";
import { useScripted } from "@/components/ui/use-scripted";

/**
 * The random values that dice depend on, made in the browser so that the server cannot choose them. They change only
 * with `serverNonce`, when the page is refreshed, so a request that got no answer is sent again as the same request.
 */
export function NonceFields({ serverNonce }: { serverNonce: string }): ReactNode {
  const scripted = useScripted();
  const fields = useMemo(
    () => ({ serverNonce, ...(scripted && { nonce: randomHex(), salt: randomHex() }) }),
    [serverNonce, scripted],
  );
  return Object.entries(fields).map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />);
}
