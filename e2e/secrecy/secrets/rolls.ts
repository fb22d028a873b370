import { thing, value } from "../support/things";
import { AUTHOR_AND_GM, BOTH_AND_GM, GM } from "../viewers";
import { HISTORY, LEDGER, ROLL, type Secret, THREAD } from "./secret";

// An unposted roll joins its owner's next post in the scene, so one that must stay unposted has a scene of its own.

export const rollSecrets: Secret[] = [
  {
    name: "a hidden roll on a public post",
    knownTo: GM,
    words: { reason: [...ROLL, ...THREAD], amendment: LEDGER },
    numbers: { modifier: LEDGER, difficulty: ROLL },
    stage: async (table) => [thing("post", await table.write("author", "I listen."), { owner: "author" })],
    async plant(table, { reason, amendment, modifier, difficulty }, [post]) {
      const terms = { formula: `1d12+${modifier}`, difficulty, postId: post.id, hidden: true };
      const roll = await table.roll("gm", reason, terms);
      await table.review(post, "amend", { reason: amendment, rolls: [{ id: roll.id, modifier: 2 }] });
      return [thing("roll", roll)];
    },
  },
  {
    name: "an unposted hidden roll for a player's character",
    knownTo: GM,
    words: { reason: LEDGER },
    async plant(table, { reason }) {
      const { characterId } = table.viewers.otherPlayer;
      return [value((await table.roll("gm", reason, { characterId, hidden: true })).id)];
    },
  },
  {
    name: "a private roll on a public post",
    knownTo: BOTH_AND_GM,
    words: { reason: [...ROLL, ...THREAD], amendment: [...LEDGER, ...HISTORY], secondAmendment: LEDGER },
    async stage(table, { reason }) {
      const roll = await table.roll("author", reason, { difficulty: 10, audience: table.to("recipient") });
      const post = await table.write("author", "I stroll past.");
      return [thing("post", post, { owner: "author" }), thing("roll", roll, { seenBy: BOTH_AND_GM })];
    },
    async plant(table, { amendment, secondAmendment }, [post, roll]) {
      await table.review(post, "amend", { reason: amendment, rolls: [{ id: roll.id, difficulty: 15 }] });
      await table.asGm(`/rolls/${roll.id}/review`, { verdict: "amend", reason: secondAmendment, void: true });
    },
  },
  {
    name: "the verdict on a private roll beside a public one",
    knownTo: AUTHOR_AND_GM,
    words: { reason: THREAD },
    async stage(table, { reason }) {
      const open = await table.roll("author", "Haggle", { difficulty: 10 });
      const secret = await table.roll("author", reason, { difficulty: 10, audience: [] });
      await table.write("author", "I haggle.");
      await table.asGm(`/rolls/${open.id}/review`, { verdict: "approve" });
      return [value(secret.id, { seenBy: AUTHOR_AND_GM })];
    },
    async plant(table, _, [roll]) {
      await table.asGm(`/rolls/${roll.id}/review`, { verdict: "approve" });
    },
  },
  {
    name: "the private post that a public roll joins",
    knownTo: BOTH_AND_GM,
    words: { text: THREAD },
    async stage(table) {
      const scene = await table.scene("The alley");
      const roll = await table.roll("author", "Sneak", { sceneId: scene.id, difficulty: 10 });
      await table.write("gm", "A cat goes by.", { sceneId: scene.id });
      return [thing("scene", scene), thing("roll", roll)];
    },
    async plant(table, { text }, [scene]) {
      const post = await table.write("author", text, { sceneId: scene.id, audience: table.to("recipient") });
      return [value(post.id)];
    },
  },
  {
    name: "the reason for amending a private post with a public roll",
    knownTo: AUTHOR_AND_GM,
    words: { reason: HISTORY },
    async stage(table, { reason }) {
      const roll = await table.roll("author", "Search", { difficulty: 10 });
      const post = await table.write("author", "I pocket it.", { audience: [] });
      await table.review(post, "amend", { reason, rolls: [{ id: roll.id, difficulty: 15 }] });
      return [thing("post", post, { owner: "author", seenBy: AUTHOR_AND_GM }), thing("roll", roll)];
    },
  },
  {
    name: "a roll's secret difficulty",
    knownTo: GM,
    numbers: { first: LEDGER, amended: ROLL },
    async stage(table, { first, amended }) {
      const post = await table.write("author", "I leap.");
      const roll = await table.roll("gm", "Leap", { postId: post.id, difficulty: first, secretDifficulty: true });
      await table.asGm(`/rolls/${roll.id}/review`, { verdict: "amend", reason: "Wet stones", difficulty: amended });
      return [thing("post", post, { owner: "author" }), thing("roll", roll)];
    },
  },
];
