import { query } from "../support/stored";
import { thing, value } from "../support/things";
import { ACCOUNTS, GM, NOBODY } from "../viewers";
import type { Secret } from "./secret";

export const accountSecrets: Secret[] = [
  {
    name: "an invitation's code",
    knownTo: GM,
    async plant(table) {
      const { code } = await table.asGm(`/campaigns/${table.campaignId}/invites`, { role: "player" });
      return [value(code, { shownAt: ["/campaigns/[id]/members"] })];
    },
  },
  {
    name: "an invitation that has been used up",
    knownTo: NOBODY,
    // An invitation for a GM works once.
    async stage(table) {
      const { otherGm, administrator } = table.viewers;
      const { id } = await otherGm.api.post("/campaigns", { title: "Old", system: "d20", visibility: "private" });
      const { code } = await otherGm.api.post(`/campaigns/${id}/invites`, { role: "gm" });
      await administrator.api.post(`/invites/${code}/accept`);
      await administrator.act("removeMemberAction", { id });
      return [thing("invitation", { id: code }, { seenBy: NOBODY })];
    },
  },
  {
    name: "an e-mail address",
    knownTo: NOBODY,
    stage: async ({ viewers }) => ACCOUNTS.map((name) => value(viewers[name].email, { seenBy: [name] })),
  },
  {
    name: "a password, and the link that resets one",
    knownTo: NOBODY,
    async plant({ viewers, postOffice }) {
      await viewers.guest.act("requestResetAction", { name: "author" });
      const code = await postOffice.codeFor(viewers.author, "reset-password");
      return [value(code, { seenBy: ["author"] }), ...ACCOUNTS.map((name) => value(viewers[name].password))];
    },
  },
  {
    name: "an API token",
    knownTo: ["author"],
    words: { label: ["/account"] },
    async plant(table, { label }) {
      const token = thing("token", await table.token("author", label), { owner: "author" });
      return [token, value(table.viewers.author.api.token, { seenBy: NOBODY })];
    },
  },
  {
    name: "a ledger's keys and the password hashes",
    knownTo: NOBODY,
    async stage({ site }) {
      const rows = [
        ...query(site, "SELECT vrfSecret, signingSecret FROM LedgerKeys"),
        ...query(site, "SELECT passwordHash FROM Account"),
      ];
      return rows.flatMap(Object.values).map((one) => value(one, { seenBy: NOBODY }));
    },
  },
];
