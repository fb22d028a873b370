import { randomUUID } from "node:crypto";
import { CAMPAIGN, type Table } from "../support/table";
import { thing, value } from "../support/things";
import { AUTHOR_AND_GM, EVERYONE } from "../viewers";
import { CAMPAIGN_PAGE, HISTORY, SCENE, type Secret, THREAD } from "./secret";

const ADMINISTRATOR = ["administrator"];
const REPORTS = ["/admin", "GET /admin/reports"];

export async function fileReport(table: Table, reporter: string, post: { id: string }, reason: string) {
  await table.viewers[reporter].api.post(`/posts/${post.id}/reports`, { reason });
  const { reports } = await table.viewers.administrator.api.get("/admin/reports");
  const report = reports.find((one) => one.reason === reason);
  return thing("report", report, { seenBy: ADMINISTRATOR, shownAt: REPORTS });
}

export const moderationSecrets: Secret[] = [
  {
    name: "a report, and who made it",
    knownTo: ["reader", "administrator"],
    words: { reason: [] },
    stage: async (table) => [thing("post", await table.write("author", "Reportable"), { owner: "author" })],
    plant: async (table, { reason }, [post]) => [await fileReport(table, "reader", post, reason)],
  },
  {
    name: "a private post that is reported",
    knownTo: [...AUTHOR_AND_GM, "administrator"],
    async plant(table) {
      const [earlier, reported, later, note, roll] = Array.from({ length: 5 }, () => randomUUID());
      const image = await table.upload("author", "A map");
      const post = await table.write("author", earlier, { audience: [], privateNotes: [{ text: note, audience: [] }] });
      await table.roll("gm", roll, { postId: post.id, audience: [] });
      await table.edit("author", post, `${reported} ${image.markup}`);
      const report = await fileReport(table, "gm", post, "Private");
      await table.edit("author", post, later);
      return [
        report,
        thing("image", image),
        thing("post", post, { owner: "author", seenBy: AUTHOR_AND_GM, revision: 3 }),
        value(reported),
        ...[earlier, later, note, roll].map((word) => value(word, { seenBy: AUTHOR_AND_GM })),
      ];
    },
  },
  {
    name: "a post that is taken down",
    knownTo: ["author"],
    words: { text: [...HISTORY, "GET /account/data.zip"], note: ["GET /account/data.zip"] },
    async stage(table, { text, note }) {
      const reason = randomUUID();
      const post = await table.write("author", text, { privateNotes: [{ text: note, audience: [] }] });
      const order = { kind: "post", subject: post.id, reason };
      const takedown = await table.viewers.administrator.api.post("/admin/takedowns", order);
      const seenBy = ["author", "administrator"];
      return [
        thing("post", post, { owner: "author" }),
        thing("takedown", takedown, { seenBy }),
        value(reason, { seenBy }),
      ];
    },
  },
  {
    name: "a public campaign that is taken down",
    knownTo: ["otherGm"],
    words: { synopsis: CAMPAIGN_PAGE, scene: SCENE, text: THREAD },
    async stage(table, { synopsis, scene: title, text }) {
      const { otherGm, administrator } = table.viewers;
      const campaign = await otherGm.api.post("/campaigns", { ...CAMPAIGN, title: "Contraband", synopsis });
      const scene = await otherGm.api.post(`/campaigns/${campaign.id}/scenes`, { title });
      const image = await table.upload("otherGm", "A crate", campaign.id);
      const post = await table.write("otherGm", `${text} ${image.markup}`, { sceneId: scene.id });
      await administrator.api.post("/admin/takedowns", { kind: "campaign", subject: campaign.id, reason: "Because" });
      const theirs = { seenBy: ["otherGm"], gm: "otherGm", owner: "otherGm", players: [] };
      return [
        thing("campaign", campaign, { ...theirs, idKnownTo: ["otherGm", "administrator"] }),
        ...Object.entries({ scene, post, image }).map(([kind, one]) => thing(kind, one, theirs)),
      ];
    },
  },
  {
    name: "an invitation to the site",
    knownTo: ADMINISTRATOR,
    words: { reason: ["/admin/sign-ups", "/admin/log", "GET /admin/log"] },
    async plant({ viewers }, { reason }) {
      const invite = await viewers.administrator.api.post("/admin/invites", { reason });
      return [
        thing("siteInvite", invite),
        value(invite.code, { shownAt: ["/admin/sign-ups", "GET /admin/sign-ups"] }),
        thing("account", { id: viewers.otherPlayer.accountId }, { seenBy: EVERYONE }),
      ];
    },
  },
];
