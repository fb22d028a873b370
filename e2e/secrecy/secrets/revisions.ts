import { thing } from "../support/things";
import { AUTHOR_AND_GM, BOTH_AND_GM, RECIPIENT_AND_GM } from "../viewers";
import { HISTORY, type Secret } from "./secret";

export const revisionSecrets: Secret[] = [
  {
    name: "a deleted post",
    knownTo: AUTHOR_AND_GM,
    words: { replaced: HISTORY, text: HISTORY, notes: HISTORY, note: ["GET /posts/{id}"] },
    async stage(table, { replaced, text, notes, note }) {
      const image = await table.upload("author", "A sketch");
      const privateNotes = [{ text: note, audience: table.to("recipient") }];
      const post = await table.write("author", replaced, { notes, privateNotes });
      await table.edit("author", post, `${text} ${image.markup}`);
      await table.viewers.author.api.call("DELETE", `/posts/${post.id}`);
      return [thing("post", post, { owner: "author" }), thing("image", image, { seenBy: AUTHOR_AND_GM })];
    },
  },
  {
    name: "a sealed revision",
    knownTo: AUTHOR_AND_GM,
    words: { text: HISTORY },
    async stage(table, { text }) {
      const image = await table.upload("author", "A letter");
      const post = await table.write("author", "I wait.");
      await table.edit("author", post, `I wait. ${text} ${image.markup}`);
      await table.edit("author", post, "I wait a while.");
      await table.viewers.gm.act("sealRevisionAction", { id: post.id, number: 2 });
      return [thing("post", post, { owner: "author" }), thing("image", image, { seenBy: AUTHOR_AND_GM })];
    },
  },
  {
    name: "what a post said before it was revealed",
    knownTo: BOTH_AND_GM,
    words: { first: HISTORY, second: HISTORY, reason: HISTORY, lastReason: HISTORY },
    async stage(table, { first, second, reason, lastReason }) {
      const image = await table.upload("author", "A seal");
      const post = await table.write("author", `${first} ${image.markup}`, { audience: table.to("recipient") });
      await table.review(post, "amend", { text: second, reason });
      await table.review(post, "amend", { text: "Fit for all to read.", reason: lastReason });
      await table.asGm(`/posts/${post.id}/reveal`, { audience: "everyone" });
      return [thing("post", post, { owner: "author" }), thing("image", image, { seenBy: BOTH_AND_GM })];
    },
  },
  {
    name: "what a note said before it was revealed",
    knownTo: RECIPIENT_AND_GM,
    words: { replaced: [] },
    async stage(table, { replaced }) {
      const image = await table.upload("gm", "A key");
      const post = await table.write("author", "I listen.");
      const note = { text: `${replaced} ${image.markup}`, audience: table.to("recipient") };
      const [{ id }] = (await table.asGm(`/posts/${post.id}/notes`, note)).privateNotes;
      const { gm } = table.viewers;
      await gm.api.call("PATCH", `/posts/${post.id}/notes`, { noteId: id, revision: 1, text: "Fit for all to read." });
      await gm.act("revealNoteAction", { id: post.id, noteId: id, sceneId: post.sceneId, audience: "everyone" });
      return [
        thing("note", { id, sceneId: post.sceneId }, { postId: post.id }),
        thing("image", image, { seenBy: RECIPIENT_AND_GM }),
      ];
    },
  },
  {
    name: "an amended private post",
    knownTo: BOTH_AND_GM,
    words: { replaced: HISTORY, reason: HISTORY },
    async plant(table, { replaced, reason }) {
      const post = await table.write("author", replaced, { audience: table.to("recipient") });
      await table.review(post, "amend", { text: "As amended.", reason });
      return [thing("post", post, { owner: "author" })];
    },
  },
];
