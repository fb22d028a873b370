import { useRouter } from "next/navigation";
import { type RefObject, useEffect, useState, useSyncExternalStore } from "react";
import { useOfflinePage } from "@/components/offline/use-offline-page";
import { type Draft, joined, sameWriting } from "@/lib/drafts";
import { FormFields } from "@/lib/form-fields";
import { readDraftForm } from "./draft-form";
import { DraftKeeper, type DraftState } from "./draft-keeper";
import { type Quotation, withQuotation } from "./quoting";

export interface DraftStart {
  accountId: string;
  sceneId: string;
  draft: Draft;
  stamp: string | null;
  quotation: Quotation | null;
}

export function useDraft(start: DraftStart, form: RefObject<HTMLFormElement | null>): [DraftState, DraftKeeper] {
  const router = useRouter();
  const [{ keeper, quotation }] = useState(() => ({
    keeper: new DraftKeeper(start, withQuotation(start.draft, start.quotation), start.stamp),
    quotation: start.quotation,
  }));

  useEffect(() => {
    // On a slow connection, someone may have begun to write before this script arrived.
    const early = form.current && readDraftForm(new FormFields(new FormData(form.current)));
    const served = keeper.read().draft;
    keeper.restore();
    const restored = keeper.read().draft;
    if (early && !sameWriting(early, served)) keeper.change(restored === served ? early : joined(restored, early));
    else if (early && restored === served && heading(early) !== heading(served)) keeper.change(early);
    const asServed = keeper.read().draft === served;
    if (quotation) {
      keeper.change(withQuotation(keeper.read().draft, quotation));
      // Through the router, whose next refresh would otherwise find another address and scroll to the top.
      router.replace(`${location.pathname}${location.hash}`, { scroll: false });
    }
    if (asServed) void keeper.catchUp((draft) => withQuotation(draft, quotation));
  }, [keeper, quotation, form, router]);

  useEffect(() => {
    addEventListener("online", keeper.retry);
    return () => removeEventListener("online", keeper.retry);
  }, [keeper]);

  const state = useSyncExternalStore(keeper.subscribe, keeper.read, keeper.read);
  const [first] = useState(state.draft);
  useOfflinePage(state.draft !== first);
  return [state, keeper];
}

function heading({ speaker, alias, audience }: Draft): string {
  return JSON.stringify([speaker, alias, audience]);
}
