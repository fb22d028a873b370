import { json, readJson, respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { draftSaveInput, saveDraft } from "@/lib/server/drafts/drafts";
import { parseInput } from "@/lib/server/input";

// A route and not an action, whose id changes with each build: a tab left open over an upgrade keeps saving.
// A PUT, which a browser sends from another site only after a preflight that is never granted.
export async function PUT(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    const { draft, stamp } = parseInput(draftSaveInput, await readJson(request));
    return json(await saveDraft(viewer, (await params).id, draft, stamp));
  });
}
