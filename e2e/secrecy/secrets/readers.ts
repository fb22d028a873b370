import { thing, value } from "../support/things";
import { BOTH_AND_GM } from "../viewers";
import type { Secret } from "./secret";

const FILES = ["epub", "md", "html"].map((extension) => `GET /campaigns/[id]/book.${extension}`);
const API_FILES = ["epub", "md"].map((extension) => `GET /campaigns/{id}/book.${extension}`);
const BOOK = ["/campaigns/[id]/book", ...FILES];
const FEEDS = ["GET /scenes/[id]/feed.atom", "GET /scenes/{id}/feed.atom"];

export const readersSecrets: Secret[] = [
  {
    name: "a chapter with nothing but a private post",
    knownTo: BOTH_AND_GM,
    words: { text: [...BOOK, ...API_FILES, ...FEEDS], notes: [...BOOK, ...FEEDS] },
    stage: async (table) => [thing("scene", await table.scene("The cellar"))],
    async plant(table, { text, notes }, [scene]) {
      await table.write("author", text, { sceneId: scene.id, notes, audience: table.to("recipient") });
    },
  },
  {
    name: "the key of a personal feed",
    knownTo: ["author"],
    async plant({ viewers, campaignId }) {
      const { key } = await viewers.author.api.post(`/campaigns/${campaignId}/feed-key`);
      return [value(key, { shownAt: ["/campaigns/[id]/feed"] })];
    },
  },
];
