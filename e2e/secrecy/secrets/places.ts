import { CAMPAIGN, PICTURE } from "../support/table";
import { thing } from "../support/things";
import { BOTH_AND_GM, GM, RECIPIENT_AND_GM } from "../viewers";
import { CALL, CAMPAIGN_PAGE, LEDGER, ROLL, SCENE, type Secret, THREAD } from "./secret";

export const placeSecrets: Secret[] = [
  {
    name: "a scene with a cast",
    knownTo: BOTH_AND_GM,
    words: { title: [...SCENE, ...CAMPAIGN_PAGE], early: THREAD, text: THREAD, rolled: ROLL, called: CALL },
    mailed: { title: BOTH_AND_GM, text: RECIPIENT_AND_GM },
    // One player is taken out of the cast, one joins it late, and the removed player's character stays in it.
    async stage(table, { title, early }) {
      const scene = await table.scene(title, { cast: table.to("author", "otherPlayer", "removedPlayer") });
      const sceneId = scene.id;
      await table.write("otherPlayer", early, { sceneId });
      await table.call(["otherPlayer", "removedPlayer"], "Keep up", { sceneId });
      const cast = table.to("author", "recipient", "removedPlayer");
      await table.viewers.gm.api.call("PATCH", `/scenes/${sceneId}`, { cast });
      return [thing("scene", scene, { seenBy: BOTH_AND_GM })];
    },
    async plant(table, { text, rolled, called }, [{ id: sceneId }]) {
      const image = await table.upload("author", "The cellar");
      return [
        thing("post", await table.write("author", `${text} ${image.markup}`, { sceneId }), { owner: "author" }),
        thing("roll", await table.roll("author", rolled, { sceneId, difficulty: 10 })),
        thing("call", await table.call(["author"], called, { sceneId }), { owner: "author" }),
        thing("image", image),
      ];
    },
  },
  {
    name: "a scene for the GM alone",
    knownTo: GM,
    words: { title: CAMPAIGN_PAGE },
    plant: async (table, { title }) => [thing("quietScene", await table.scene(title, { cast: [] }))],
  },
  {
    name: "what the removed player wrote and was told",
    knownTo: GM,
    words: { wrote: THREAD, rolled: LEDGER, told: THREAD },
    async stage(table, { wrote, rolled, told }) {
      const image = await table.upload("removedPlayer", "A token");
      const roll = await table.roll("removedPlayer", rolled, { audience: [] });
      const post = await table.write("removedPlayer", `${wrote} ${image.markup}`, { audience: [] });
      await table.write("gm", told, { audience: table.to("removedPlayer") });
      const seenBy = GM;
      return [thing("post", post, { seenBy }), thing("roll", roll, { seenBy }), thing("image", image, { seenBy })];
    },
  },
  {
    name: "an NPC that has not appeared",
    knownTo: GM,
    words: { name: [...CAMPAIGN_PAGE, "/characters/[id]"], description: ["/characters/[id]"] },
    async plant(table, { name, description }) {
      const { npc, portrait } = await makeNpc(table, name, description);
      await table.roll("gm", "Lurk", { characterId: npc.id, hidden: true });
      return [npc, portrait];
    },
  },
  {
    name: "an NPC that has spoken to one player",
    knownTo: RECIPIENT_AND_GM,
    words: { name: [...CAMPAIGN_PAGE, ...THREAD], description: ["/characters/[id]"] },
    async plant(table, { name, description }) {
      const { npc, portrait } = await makeNpc(table, name, description);
      await table.write("gm", "Psst.", { characterId: npc.id, audience: table.to("recipient") });
      return [npc, portrait];
    },
  },
  {
    name: "a private campaign",
    knownTo: ["otherGm"],
    words: {
      title: ["/", ...CAMPAIGN_PAGE],
      synopsis: CAMPAIGN_PAGE,
      scene: SCENE,
      text: THREAD,
      reason: ROLL,
      name: CAMPAIGN_PAGE,
    },
    async plant(table, { title, synopsis, scene: sceneTitle, text, reason, name }) {
      const { api } = table.viewers.otherGm;
      const campaign = await api.post("/campaigns", { ...CAMPAIGN, title, synopsis, visibility: "private" });
      const scene = await api.post(`/campaigns/${campaign.id}/scenes`, { title: sceneTitle });
      const theirs = { gm: "otherGm", owner: "otherGm", players: [] };
      return [
        thing("campaign", campaign, theirs),
        thing("scene", scene, theirs),
        thing("character", await api.post(`/campaigns/${campaign.id}/characters`, { name }), theirs),
        thing("roll", await table.roll("otherGm", reason, { sceneId: scene.id }), theirs),
        thing("post", await table.write("otherGm", text, { sceneId: scene.id }), theirs),
      ];
    },
  },
];

async function makeNpc(table, name: string, description: string) {
  const { campaignId, viewers } = table;
  await viewers.gm.act("createCharacterAction", { campaignId, name, description, npc: "on", portrait: PICTURE });
  const npc = (await viewers.gm.api.get(`/campaigns/${campaignId}`)).characters.find((one) => one.name === name);
  const [, id] = (await viewers.gm.browse(`/characters/${npc.id}`)).body.match(/\/images\/(\w+)/);
  return { npc: thing("character", npc, { owner: "gm" }), portrait: thing("image", { id }) };
}
