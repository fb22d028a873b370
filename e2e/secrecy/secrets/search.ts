import { AUTHOR_AND_GM } from "../viewers";
import type { Secret } from "./secret";

export const searchSecrets: Secret[] = [
  {
    name: "a private post that is searched for",
    knownTo: AUTHOR_AND_GM,
    words: { text: ["/campaigns/[id]/search", "GET /campaigns/{id}/search"] },
    async plant(table, { text }) {
      // As speech, so that a filter finds it however many other secrets there are.
      await table.write("author", `**${text}**`, { audience: [] });
    },
  },
];
