import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useMemo } from "react";
import type { FormState } from "@/components/ui/form-state";
import { useT } from "@/components/ui/translations";
import type { FormControl } from "@/components/ui/use-form";
import type { Draft } from "@/lib/drafts";
import { paths } from "@/lib/paths";
import type { ComposerResult } from "./composer-result";
import type { DraftKeeper } from "./draft-keeper";

/** Follows up the draft that was `sent` to be posted, if the last request was that. Gives the answer to show. */
export function useOutcome(
  { state, pending }: FormControl<ComposerResult>,
  sent: Draft | null,
  keeper: DraftKeeper,
  sceneId: string,
): FormState<ComposerResult> {
  const t = useT();
  const router = useRouter();
  const { data, error } = state;

  const followUp = useEffectEvent((postedId: string) => {
    if (sent) keeper.posted(sent);
    router.replace(paths.inScene(sceneId, postedId));
  });
  useEffect(() => {
    if (data?.postedId) followUp(data.postedId);
  }, [data]);

  // A post that got no answer may still have arrived. Saving finds out: the keeper then moves on to a new key.
  const inDoubt = sent !== null && (error?.code === "noAnswer" || error?.code === "keyReused");
  const arrived = inDoubt && !pending && sent.key !== keeper.read().draft.key;
  useEffect(() => {
    if (inDoubt) keeper.change({});
  }, [inDoubt, error, keeper]);
  useEffect(() => {
    if (arrived) router.refresh();
  }, [arrived, router]);
  return useMemo(() => (arrived ? { notice: t("composer.arrived") } : state), [arrived, state, t]);
}
