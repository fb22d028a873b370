import { readFileSync } from "node:fs";
import { thing, value } from "../support/things";
import { GM } from "../viewers";

const SAMPLE = new URL("../../../lib/server/archive/cases/version-1.zip", import.meta.url);

export const archiveFile = () => new Blob([readFileSync(SAMPLE)]);

/** A campaign that the table's GM has imported, and whose authors have yet to come back. */
export async function importedTable({ viewers }) {
  const { id, authors } = JSON.parse((await viewers.gm.callApi("/archives", "POST", archiveFile())).body);
  return thing("campaign", { id }, { players: [], authorId: authors[0].id, code: authors[0].invite.code });
}

export const archiveSecrets = [
  {
    name: "the link that gives an imported author's place",
    knownTo: GM,
    async stage(table) {
      const campaign = await importedTable(table);
      const shownAt = ["/campaigns/[id]/authors", "GET /campaigns/{id}/authors"];
      return [{ ...campaign, kind: "importedCampaign" }, value(campaign.code, { seenBy: GM, shownAt })];
    },
  },
];
