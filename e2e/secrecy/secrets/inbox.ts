import type { Table } from "../support/table";
import { thing } from "../support/things";
import { GM } from "../viewers";
import { type Secret, THREAD } from "./secret";

async function namesOf(table: Table, ...players: string[]) {
  const { gm } = table.viewers;
  const characters = await Promise.all(table.to(...players).map((id) => gm.api.get(`/characters/${id}`)));
  return characters.map(({ name }) => name).join(", ");
}

/** The notification that a player gets when everyone reads their character's name. */
export async function mentionOf(table: Table, owner: string) {
  const post = await table.write("gm", await namesOf(table, owner));
  const { notifications } = await table.viewers[owner].api.get("/notifications");
  return thing(
    "notification",
    notifications.find(({ subject }) => subject.id === post.id),
    { owner, seenBy: [owner] },
  );
}

export const inboxSecrets: Secret[] = [
  {
    name: "a notification",
    knownTo: ["author"],
    stage: async (table) => [await mentionOf(table, "author")],
  },
  {
    name: "a mention in a post that its characters cannot see",
    knownTo: GM,
    words: { text: THREAD },
    async plant(table, { text }) {
      const post = await table.write("gm", `${await namesOf(table, "author", "recipient")}: ${text}`, { audience: [] });
      return [thing("post", post, { owner: "gm" })];
    },
  },
];
