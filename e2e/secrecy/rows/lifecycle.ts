import { SPARES } from "../support/spares";
import { itsGm, itsTable, signedIn, thing } from "../support/things";
import { action, endpoint, page } from "./row";

const onCampaign = { aim: "campaign", who: itsGm };
const succession = (_, { viewers }) => ({ accountId: viewers.author.accountId, stayAs: "reader" });

const onCharacter = { aim: "character", who: itsGm };
const toRecipient = (_, { viewers }) => ({ to: viewers.recipient.accountId });
const handover = {
  ...onCharacter,
  async spare(table, secret) {
    const character = await SPARES.sheet(table, secret);
    const { warning } = await table.viewers.gm.api.get(`/characters/${character.id}/handover?to=npc`);
    return { ...character, warning };
  },
};
const asNpc = ({ id, warning = "unread" }) => ({ id, to: "npc", warning });

const signalling = { aim: "scene", spare: "quietScene", who: itsTable };
const onSignal = {
  aim: "signal",
  who: itsGm,
  async spare(table, { word }) {
    const { id } = await table.scene("Spare");
    return sendSignal(table, id, word);
  },
};

export async function sendSignal(table, sceneId: string, text: string) {
  await table.viewers.author.api.post(`/scenes/${sceneId}/signals`, { kind: "pause", text });
  const { signals } = await table.viewers.gm.api.get(`/campaigns/${table.campaignId}/signals`);
  return thing(
    "signal",
    signals.find((signal) => signal.sceneId === sceneId),
  );
}

export const lifecycleRows = [
  page("/account/drafts", { who: signedIn }),

  endpoint("POST /campaigns/{id}/state", { ...onCampaign, input: () => ({ state: "paused" }) }),
  action("setStateAction", { ...onCampaign, input: ({ id }) => ({ id, state: "paused" }) }),

  page("/campaigns/[id]/handover", onCampaign),
  endpoint("POST /campaigns/{id}/handover", { ...onCampaign, input: succession }),
  action("handCampaignAction", { ...onCampaign, input: (one, table) => ({ id: one.id, ...succession(one, table) }) }),

  page("/characters/[id]/handover", { ...onCharacter, query: toRecipient }),
  endpoint("GET /characters/{id}/handover", { ...onCharacter, query: toRecipient }),
  endpoint("POST /characters/{id}/handover", { ...handover, input: asNpc }),
  action("handCharacterAction", { ...handover, input: asNpc }),

  page("/scenes/[id]/signal", { aim: "scene", who: itsTable }),
  endpoint("POST /scenes/{id}/signals", { ...signalling, input: () => ({ kind: "pause" }) }),
  action("sendSignalAction", { ...signalling, input: ({ id }) => ({ sceneId: id, kind: "change" }) }),
  endpoint("GET /campaigns/{id}/signals", onCampaign),
  endpoint("POST /signals/{id}/handle", onSignal),
  action("handleSignalAction", { ...onSignal, input: ({ id }) => ({ id }) }),
];
