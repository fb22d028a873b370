import { sendSignal } from "../rows/lifecycle";
import { thing } from "../support/things";
import { GM, RECIPIENT_AND_GM } from "../viewers";
import { SCENE, type Secret, THREAD } from "./secret";

export const lifecycleSecrets: Secret[] = [
  {
    name: "a signal",
    knownTo: GM,
    words: { text: [...SCENE, "/campaigns/[id]", "GET /campaigns/{id}/signals"] },
    plant: async (table, { text }) => [await sendSignal(table, table.sceneId, text)],
  },
  {
    name: "what a character was told before it changed hands",
    knownTo: RECIPIENT_AND_GM,
    words: { told: THREAD },
    async stage(table, { told }) {
      const { gm, otherPlayer, recipient } = table.viewers;
      const { id } = await otherPlayer.api.post(`/campaigns/${table.campaignId}/characters`, { name: "Handed" });
      const post = await table.write("gm", told, { audience: [id] });
      const to = recipient.accountId;
      const { warning } = await gm.api.get(`/characters/${id}/handover?to=${to}`);
      await table.asGm(`/characters/${id}/handover`, { to, warning });
      return [thing("post", post, { seenBy: RECIPIENT_AND_GM, owner: "gm" })];
    },
  },
];
