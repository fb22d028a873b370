import { z } from "zod";
import { act } from "@/lib/server/game/act";
import { closeRoll, decideRoll } from "@/lib/server/game/decide";
import { actionInput, actionRequestInput, decisionInput } from "@/lib/server/game/inputs";
import { getJustDone } from "@/lib/server/game/just-done";
import { getStage, listSceneActions, previewSceneAction } from "@/lib/server/game/queries";
import { id as opaqueId } from "@/lib/server/input";
import { currentRoll, rollAnswer } from "./answers";
import { endpoint, thenAnswer } from "./endpoint";

export const gameEndpoints = [
  endpoint(
    {
      method: "GET",
      path: "/scenes/{id}/actions",
      summary: "What a character can do or, with none, what a GM can",
      input: z.object({ characterId: opaqueId.optional() }),
    },
    async ({ viewer, id }, { characterId }) => ({ actions: await listSceneActions(viewer, id, characterId ?? null) }),
  ),
  endpoint(
    {
      method: "POST",
      path: "/scenes/{id}/actions/preview",
      summary: "An action's sum and odds; draws nothing",
      input: actionRequestInput,
    },
    ({ viewer, id }, input) => previewSceneAction(viewer, id, input),
  ),
  endpoint(
    { method: "POST", path: "/scenes/{id}/actions", summary: "Do an action of the rules", input: actionInput },
    async ({ viewer, id }, input) => rollAnswer((await getJustDone(viewer, await act(viewer, id, input))).roll),
  ),
  endpoint({ method: "GET", path: "/scenes/{id}/stage", summary: "The scene's fight or chase" }, ({ viewer, id }) =>
    getStage(viewer, id),
  ),
  endpoint(
    { method: "POST", path: "/rolls/{id}/decide", summary: "Answer an open roll's pause", input: decisionInput },
    thenAnswer(decideRoll, currentRoll),
  ),
  endpoint(
    { method: "POST", path: "/rolls/{id}/close", summary: "Close a roll that was left open (GMs)" },
    thenAnswer(closeRoll, currentRoll),
  ),
];
