import { handCampaign, successionInput } from "@/lib/server/campaigns/members";
import { setState, stateInput } from "@/lib/server/campaigns/state";
import { handCharacter } from "@/lib/server/handover/hand-character";
import { handoverInput, heirInput } from "@/lib/server/handover/plan";
import { getHandoverWarning } from "@/lib/server/handover/warning";
import { handleSignal, listSignals, sendSignal, signalInput } from "@/lib/server/signals/signals";
import { type Endpoint, endpoint } from "./endpoint";

export const lifecycleEndpoints: Endpoint[] = [
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/state",
      summary: "Pause, finish, archive or resume (GMs)",
      input: stateInput,
    },
    ({ viewer, id }, { state }) => setState(viewer, id, state),
  ),
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/handover",
      summary: "Hand the campaign to a member (GMs)",
      input: successionInput,
    },
    ({ viewer, id }, input) => handCampaign(viewer, id, input),
  ),
  endpoint(
    {
      method: "GET",
      path: "/characters/{id}/handover",
      summary: "What a character's new player would come to read (GMs)",
      input: heirInput,
      open: false,
    },
    ({ viewer, id }, { to }) => getHandoverWarning(viewer, id, to),
  ),
  endpoint(
    { method: "POST", path: "/characters/{id}/handover", summary: "Hand a character over (GMs)", input: handoverInput },
    ({ viewer, id }, input) => handCharacter(viewer, id, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/scenes/{id}/signals",
      summary: "Ask the GMs, anonymously, to pause or change a scene",
      input: signalInput,
    },
    ({ viewer, id }, input) => sendSignal(viewer, id, input),
  ),
  endpoint(
    { method: "GET", path: "/campaigns/{id}/signals", summary: "The signals that wait (GMs)", open: false },
    async ({ viewer, id }) => ({ signals: await listSignals(viewer, id) }),
  ),
  endpoint({ method: "POST", path: "/signals/{id}/handle", summary: "Mark a signal handled (GMs)" }, ({ viewer, id }) =>
    handleSignal(viewer, id),
  ),
];
