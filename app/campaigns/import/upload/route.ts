import { json } from "@/app/_web/http";
import { bytesFrom } from "@/app/_web/request-body";
import { route } from "@/app/_web/route";
import { importArchive } from "@/lib/server/archive/import";
import { progressInput } from "@/lib/server/downloads/progress";
import { parseInput } from "@/lib/server/input";

// A route and not an action, which would hold the whole file in memory.
// A PUT, which a browser sends from another site only after a preflight that is never granted.
export const PUT = route(async ({ viewer, query, request }) => {
  const { progress } = parseInput(progressInput, query);
  return json({ id: await importArchive(viewer, bytesFrom(request.body), progress) });
});
