import { randomUUID } from "node:crypto";
import { fileReport } from "../secrets/moderation";
import { signedIn, thing } from "../support/things";
import { action, endpoint, page, route } from "./row";

const reason = "Because";
const ADMIN = { who: () => ["administrator"], denials: ["adminOnly", "noSuchSubject"] };

const REMOVED = "what the removed player wrote and was told";
const OWN_DATA = {
  who: signedIn,
  givesBack: {
    otherPlayer: ["scene of a scene with a cast", "a scene with a cast (early)"],
    removedPlayer: [
      ...["post", "image", "roll"].map((kind) => `${kind} of ${REMOVED}`),
      ...["wrote", "rolled"].map((word) => `${REMOVED} (${word})`),
    ],
  },
};

const sparePost = async (table) => table.write("author", "Spare", { sceneId: (await table.scene("Spare")).id });
const asAdmin = (table, path, body = {}) => table.viewers.administrator.api.post(path, { reason, ...body });

const SPARES = {
  report: async (table) => fileReport(table, "outsider", await sparePost(table), randomUUID()),
  takedown: async (table) =>
    thing("takedown", await asAdmin(table, "/admin/takedowns", { kind: "post", subject: (await sparePost(table)).id })),
  siteInvite: async (table) => thing("siteInvite", await asAdmin(table, "/admin/invites")),
  async account(table) {
    const name = randomUUID();
    await table.site.cli("user", "add", name);
    return thing("account", (await table.viewers.administrator.api.get(`/admin/accounts?name=${name}`)).accounts[0]);
  },
};

/** One write, as an action and as an endpoint. */
function both(actionName: string, endpointName: string, options, fields = () => ({})) {
  const input = (aimed) => ({ id: aimed?.id ?? "", reason, ...fields(aimed) });
  const row = { spare: SPARES[options.aim], ...options, input };
  return [action(actionName, row), endpoint(endpointName, row)];
}

const takeDown = (aim: string, kind: string) =>
  both("takeDownAction", "POST /admin/takedowns", { ...ADMIN, aim, variant: kind }, ({ id }) => ({
    kind,
    subject: id,
  }));

export const moderationRows = [
  page("/posts/[id]/report", { aim: "post", who: signedIn }),
  ...["", "/accounts", "/sign-ups", "/takedowns", "/log"].map((name) => page(`/admin${name}`, ADMIN)),
  ...["reports", "accounts", "sign-ups", "takedowns", "log"].map((name) => endpoint(`GET /admin/${name}`, ADMIN)),
  page("/account/data", { who: signedIn }),
  route("GET /account/data.zip", OWN_DATA),
  endpoint("GET /account/data.zip", OWN_DATA),

  ...both("reportPostAction", "POST /posts/{id}/reports", { aim: "post", who: signedIn }),
  ...both("settleReportAction", "POST /admin/reports/{id}/settle", { ...ADMIN, aim: "report" }, () => ({
    takeDown: "post",
  })),
  ...takeDown("post", "post"),
  ...takeDown("campaign", "campaign"),
  ...both("restoreTakedownAction", "POST /admin/takedowns/{id}/restore", { ...ADMIN, aim: "takedown" }),
  ...both("actOnAccountAction", "POST /admin/accounts/{id}", { ...ADMIN, aim: "account" }, () => ({ act: "suspend" })),
  ...both("setSignUpsAction", "PATCH /admin/sign-ups", ADMIN, () => ({ mode: "open" })),
  ...both("createSiteInviteAction", "POST /admin/invites", ADMIN),
  ...both("revokeSiteInviteAction", "POST /admin/invites/{id}/revoke", { ...ADMIN, aim: "siteInvite" }),
  // Nobody may without the password. With it, the table would lose its viewers.
  action("changeNameAction", {
    who: signedIn,
    input: (_, __, { name, password }) => ({ name, currentPassword: password }),
  }),
  ...both("deleteAccountAction", "POST /account/delete", { who: () => [], denials: ["wrongPassword"] }, () => ({
    password: "a wrong guess",
    posts: "erase",
  })),
];
