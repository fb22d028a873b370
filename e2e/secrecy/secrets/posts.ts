import { SETTINGS } from "../support/table";
import { thing, value } from "../support/things";
import { AUTHOR_AND_GM, BOTH_AND_GM, GM, RECIPIENT_AND_GM } from "../viewers";
import { SCENE, type Secret, THREAD } from "./secret";

const MORE_THAN_A_PAGE = 21;

export const postSecrets: Secret[] = [
  {
    name: "a private post",
    knownTo: BOTH_AND_GM,
    words: { text: [...THREAD, "GET /posts/{id}"], notes: THREAD, alt: THREAD },
    mailed: { text: RECIPIENT_AND_GM },
    async plant(table, { text, notes, alt }) {
      const image = await table.upload("author", alt);
      const post = await table.write("author", `${text}\n\n${image.markup}`, {
        notes,
        audience: table.to("recipient"),
      });
      return [thing("post", post, { owner: "author" }), thing("image", image)];
    },
  },
  {
    name: "a post for the GM alone",
    knownTo: AUTHOR_AND_GM,
    words: { text: THREAD },
    async plant(table, { text }) {
      return [thing("post", await table.write("author", text, { audience: [] }), { owner: "author" })];
    },
  },
  {
    name: "the GM's note on a public post",
    knownTo: RECIPIENT_AND_GM,
    words: { text: [...THREAD, "GET /posts/{id}"], alt: THREAD },
    stage: async (table) => [thing("post", await table.write("author", "I look around."), { owner: "author" })],
    async plant(table, { text, alt }, [post]) {
      const image = await table.upload("gm", alt);
      const note = { text: `${text} ${image.markup}`, audience: table.to("recipient") };
      const [{ id }] = (await table.asGm(`/posts/${post.id}/notes`, note)).privateNotes;
      return [thing("note", { id, sceneId: post.sceneId }, { postId: post.id }), thing("image", image)];
    },
  },
  {
    name: "a note written with its post",
    knownTo: BOTH_AND_GM,
    words: { text: THREAD },
    async stage(table, { text }) {
      await table.write("author", "I wink.", { privateNotes: [{ text, audience: table.to("recipient") }] });
    },
  },
  {
    name: "a held post",
    knownTo: AUTHOR_AND_GM,
    words: { text: THREAD },
    async plant(table, { text }) {
      const hold = (holdPosts) =>
        table.viewers.gm.act("updateCampaignAction", { ...SETTINGS, id: table.campaignId, holdPosts });
      await hold("on");
      await table.roll("author", "Climb", { audience: [], difficulty: 10 });
      const post = await table.write("author", text);
      await hold("");
      return [thing("post", post, { owner: "author" })];
    },
  },
  {
    name: "a return note",
    knownTo: AUTHOR_AND_GM,
    words: { reason: THREAD },
    async stage(table, { reason }) {
      const post = await table.write("author", "I fly.");
      await table.review(post, "return", { reason });
      return [thing("post", post, { owner: "author" })];
    },
  },
  {
    name: "an image that no post shows yet",
    knownTo: ["author"],
    plant: async (table) => [thing("image", await table.upload("author", "A map"))],
  },
  {
    name: "a draft",
    knownTo: ["author"],
    words: { text: [...SCENE, "GET /scenes/[id]/draft"], notes: SCENE, note: SCENE },
    async plant(table, { text, notes, note }) {
      const { author } = table.viewers;
      const privateNotes = [{ text: note, audience: table.to("recipient") }];
      const draft = { key: "draft", text, notes, speaker: author.characterId, alias: "", audience: "everyone" };
      await author.browse(`/scenes/${table.sceneId}/draft`, "PUT", { draft: { ...draft, privateNotes }, stamp: null });
    },
  },
];

export const longSceneSecrets: Secret[] = [
  {
    name: "a page's worth of private posts",
    knownTo: GM,
    words: { text: SCENE },
    // The first has a page of public posts after it, so that a link to it would open another page than the last.
    async stage(table) {
      const scene = await table.scene("The long road");
      const first = await table.write("gm", "Unseen", { sceneId: scene.id, audience: [] });
      for (let count = 0; count < MORE_THAN_A_PAGE; count++) await table.write("gm", "On.", { sceneId: scene.id });
      return [thing("scene", scene), thing("post", first, { owner: "gm", seenBy: GM })];
    },
    async plant(table, { text }, [scene]) {
      const posts = [];
      while (posts.length < MORE_THAN_A_PAGE)
        posts.push(await table.write("gm", text, { sceneId: scene.id, audience: [] }));
      return [value(posts.at(-1).id)];
    },
  },
];
