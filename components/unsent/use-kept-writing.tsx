import { type ReactNode, type RefObject, use, useEffect, useState } from "react";
import { AccountId } from "@/components/ui/account-id";
import { useLazy } from "@/components/ui/use-lazy";

const load = (): Promise<typeof import("./kept-writing")> => import("./kept-writing");

/** Keeps a form that has a text area, until it is sent. Only such a form fetches the script. Returns what it has to say. */
export function useKeptWriting(
  ref: RefObject<HTMLFormElement | null>,
  hidden: Record<string, string | number>,
  signedOut: boolean,
): ReactNode {
  const accountId = use(AccountId);
  const [found, setFound] = useState<Record<"form" | "copy", HTMLFormElement> | null>(null);
  useEffect(() => {
    const form = ref.current;
    if (form?.querySelector("textarea")) setFound({ form, copy: form.cloneNode(true) as HTMLFormElement });
  }, [ref]);
  const loaded = useLazy(load, found !== null);
  return loaded && found && accountId && <loaded.KeptWriting {...found} {...{ accountId, hidden, signedOut }} />;
}
