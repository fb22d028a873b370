import { json } from "@/app/_web/http";
import { readJson } from "@/app/_web/request-body";
import { route } from "@/app/_web/route";
import { draftSaveInput, getDraft, saveDraft } from "@/lib/server/drafts/drafts";
import { parseInput } from "@/lib/server/input";

export const GET = route(async ({ viewer, id }) => json(await getDraft(viewer, id)));

// A route and not an action, whose id changes with each build: a tab left open over an upgrade keeps saving.
// A PUT, which a browser sends from another site only after a preflight that is never granted.
export const PUT = route(async ({ viewer, id, request }) => {
  const { accountId = viewer?.id, draft, stamp } = parseInput(draftSaveInput, await readJson(request));
  // A tab that was left open must not give its draft to whoever has signed in since.
  return json(await saveDraft(viewer?.id === accountId ? viewer : null, id, draft, stamp, { asksFirst: true }));
});
