import { paths } from "@/lib/paths";
import { absenceInput, declareAbsence, endAbsence } from "@/lib/server/absences/commands";
import { getAbsences } from "@/lib/server/absences/queries";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { publicUrl } from "@/lib/server/site/settings";
import { setWaiting, waitingInput } from "@/lib/server/turns/commands";
import { getHome } from "@/lib/server/turns/home";
import { getWaiting } from "@/lib/server/turns/views";
import { type Endpoint, endpoint, thenAnswer } from "./endpoint";

async function currentAbsences(viewer: Viewer, id: string): Promise<object> {
  return { absences: (await getAbsences(viewer, id)).absences };
}

export const turnsEndpoints: Endpoint[] = [
  endpoint(
    { method: "GET", path: "/turns", summary: "Where it is your turn, and what you have not read", open: false },
    async ({ viewer }) => {
      const { duties, campaigns } = await getHome(viewer);
      return {
        turns: duties.map(({ path, ...duty }) => ({ ...duty, url: publicUrl(path) })),
        unread: campaigns.flatMap(({ campaign, scenes }) =>
          scenes.flatMap(({ id, title, unread, firstUnreadId }) =>
            firstUnreadId
              ? {
                  campaign: { id: campaign.id, title: campaign.title },
                  scene: { id, title },
                  count: unread,
                  url: publicUrl(paths.inScene(id, firstUnreadId)),
                }
              : [],
          ),
        ),
      };
    },
  ),
  endpoint(
    { method: "GET", path: "/scenes/{id}/waiting", summary: "Whom a scene waits on, and since when" },
    ({ viewer, id }) => getWaiting(viewer, id),
  ),
  endpoint(
    { method: "POST", path: "/scenes/{id}/waiting", summary: "Say whom a scene waits on (GMs)", input: waitingInput },
    thenAnswer(setWaiting, getWaiting),
  ),
  endpoint({ method: "GET", path: "/campaigns/{id}/absences", summary: "Who is away", open: false }, ({ viewer, id }) =>
    currentAbsences(viewer, id),
  ),
  endpoint(
    { method: "POST", path: "/campaigns/{id}/absence", summary: "Declare or change your absence", input: absenceInput },
    thenAnswer(declareAbsence, currentAbsences),
  ),
  endpoint(
    { method: "DELETE", path: "/campaigns/{id}/absence", summary: "End your absence" },
    thenAnswer(endAbsence, currentAbsences),
  ),
];
