import { joinAs } from "../../support/accounts";
import { CAMPAIGN, type Table } from "./table";
import { type Thing, thing } from "./things";

/**
 * For each kind, a new thing that everyone sees, for a write that is allowed to use up. Where it can, it carries
 * `secret`, which only the GM may read, so that the write's answer has something to leak.
 */
export const SPARES: Record<string, (table: Table, secret: { word: string; number: number }) => Promise<Thing>> = {
  async campaign(table, { word }) {
    const { gm, author, reader } = table.viewers;
    const campaign = await table.asGm("/campaigns", CAMPAIGN);
    await joinAs("player", gm, campaign.id, author);
    await joinAs("reader", gm, campaign.id, reader);
    await table.asGm(`/campaigns/${campaign.id}/scenes`, { title: word, cast: [] });
    return thing("campaign", campaign, { players: ["author"] });
  },

  // The scene with the most secrets in it.
  scene: async (table) => thing("scene", { id: table.sceneId }),

  async quietScene(table, { word }) {
    const scene = await table.scene("Spare");
    await table.write("gm", word, { sceneId: scene.id, audience: [] });
    return thing("scene", scene);
  },

  async post(table, { word }) {
    const { id: sceneId } = await table.scene("Spare");
    const post = await table.write("author", "Spare", { sceneId });
    await table.edit("author", post, "Spare, edited");
    await table.roll("gm", word, { sceneId, postId: post.id, hidden: true });
    const { privateNotes } = await table.asGm(`/posts/${post.id}/notes`, { text: word, audience: [] });
    return thing("post", post, { owner: "author", revision: 2, noteId: privateNotes[0].id });
  },

  async note(table, secret) {
    const post = await SPARES.post(table, { ...secret, word: "Spare" });
    return thing("note", { id: post.noteId, sceneId: post.sceneId }, { postId: post.id });
  },

  async editedNote(table, secret) {
    const note = await SPARES.note(table, secret);
    const edit = { noteId: note.id, revision: 1, text: "Spare, edited" };
    await table.viewers.gm.api.call("PATCH", `/posts/${note.postId}/notes`, edit);
    return note;
  },

  roll: async (table) => thing("roll", await table.roll("gm", "Spare", { difficulty: 10, secretDifficulty: true })),

  async call(table) {
    return thing("call", await table.call(["author"], "Spare", { difficulty: 10 }), { owner: "author" });
  },

  async secretCall(table, { number }) {
    const call = await table.call(["author"], "Spare", { difficulty: number, secretDifficulty: true });
    return thing("call", call, { owner: "author" });
  },

  character: async (table) => thing("character", { id: table.viewers.author.characterId }, { owner: "author" }),

  async sheet(table) {
    const { id } = await table.asGm("/campaigns", CAMPAIGN);
    const { gm, author } = table.viewers;
    await joinAs("player", gm, id, author);
    return thing("character", await author.api.post(`/campaigns/${id}/characters`, { name: "Spare" }), {
      owner: "author",
    });
  },

  async openRoll(table, { number }) {
    const call = await table.call(["recipient"], "Spare", { difficulty: number, secretDifficulty: true });
    return thing("roll", await table.answer("recipient", call), { owner: "recipient" });
  },

  token: async (table) => thing("token", await table.token("author", "Spare"), { owner: "author" }),

  async invitation(table) {
    const campaign = await table.asGm("/campaigns", CAMPAIGN);
    return thing("invitation", {
      id: (await table.asGm(`/campaigns/${campaign.id}/invites`, { role: "reader" })).code,
    });
  },
};
