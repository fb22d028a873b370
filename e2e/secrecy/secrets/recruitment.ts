import { thing } from "../support/things";
import type { Secret } from "./secret";

const LISTED = ["GET /campaigns/{id}/applications"];

export const recruitmentSecrets: Secret[] = [
  {
    name: "an application",
    knownTo: ["outsider", "gm"],
    words: { name: LISTED, description: LISTED, message: LISTED, gear: LISTED, reply: LISTED },
    async stage({ viewers, campaignId }) {
      await viewers.gm.api.call("PATCH", `/campaigns/${campaignId}/terms`, { openSeats: 1 });
    },
    async plant(table, { gear, reply, ...written }) {
      const apply = (body) => table.viewers.outsider.api.post(`/campaigns/${table.campaignId}/applications`, body);
      await table.asGm(`/applications/${(await apply({ name: "First" })).id}/decide`, { decision: "decline", reply });
      return [thing("application", await apply({ ...written, sheet: { gear } }), { owner: "outsider" })];
    },
  },
];
