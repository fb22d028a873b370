import { joinAs } from "../../support/accounts";
import { CAMPAIGN } from "../support/table";
import { thing } from "../support/things";
import { type Secret, THREAD } from "./secret";

export const turnsSecrets: Secret[] = [
  {
    name: "an absent player's orders, and what the GM whispers in their place",
    knownTo: ["author", "otherGm"],
    words: { orders: ["/campaigns/[id]/absence", "GET /campaigns/{id}/absences"], whisper: THREAD },
    // In a campaign of its own, since an absence changes who may do what. That someone is away is no secret.
    async stage(table) {
      const { otherGm: gm, author, recipient } = table.viewers;
      const campaign = await gm.api.post("/campaigns", { ...CAMPAIGN, title: "Shore leave" });
      for (const player of [author, recipient]) await joinAs("player", gm, campaign.id, player);
      const { id: characterId } = await author.api.post(`/campaigns/${campaign.id}/characters`, { name: "Absentee" });
      const scene = await gm.api.post(`/campaigns/${campaign.id}/scenes`, { title: "The pier" });
      await table.write("otherGm", "Who goes there?", { sceneId: scene.id });
      await author.api.post(`/campaigns/${campaign.id}/absence`, {});
      const theirs = { gm: "otherGm", players: ["author", "recipient"] };
      return [thing("campaign", campaign, theirs), thing("scene", scene, { ...theirs, characterId })];
    },
    async plant(table, { orders, whisper }, [campaign, { id: sceneId, characterId }]) {
      await table.viewers.author.api.post(`/campaigns/${campaign.id}/absence`, { orders });
      await table.write("otherGm", whisper, { sceneId, characterId, audience: [characterId] });
    },
  },
];
