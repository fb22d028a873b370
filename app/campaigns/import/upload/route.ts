import { bytesFrom, json, respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { importArchive } from "@/lib/server/archive/import";
import { progressInput } from "@/lib/server/downloads/progress";
import { parseInput } from "@/lib/server/input";

// A route and not an action, which would hold the whole file in memory.
// A PUT, which a browser sends from another site only after a preflight that is never granted.
export async function PUT(request: Request): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    const { progress } = parseInput(progressInput, Object.fromEntries(new URL(request.url).searchParams));
    return json({ id: await importArchive(viewer, bytesFrom(request.body), progress) });
  });
}
