import { useMemo, useState } from "react";
import type { FormState } from "@/components/ui/form-state";
import { randomHex } from "@/components/ui/random-hex";

/**
 * The random values that dice depend on, made in the browser so that the server cannot choose them. They change with
 * each `version` of the page, but not after an error: an earlier try may have rolled without being answered, and
 * sending it again must not roll again.
 */
export function useEntropy(version: string, { error }: FormState<unknown>): { nonce: string; salt: string } {
  const [inUse, setInUse] = useState(version);
  if (inUse !== version && (!error || error.code === "nonceReused")) setInUse(version);
  return useMemo(() => ({ inUse, values: { nonce: randomHex(), salt: randomHex() } }), [inUse]).values;
}
