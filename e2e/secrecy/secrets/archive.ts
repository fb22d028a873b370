import { readFileSync } from "node:fs";
import { CAMPAIGN } from "../support/table";
import { thing, value } from "../support/things";
import { GM } from "../viewers";

const SAMPLE = new URL("../../../lib/server/archive/cases/version-1.zip", import.meta.url);

export const archiveFile = () => new Blob([readFileSync(SAMPLE)]);

/** An archive that is quick to import: of a campaign with nothing but its GM. */
export async function emptyArchive(table) {
  const { id } = await table.asGm("/campaigns", CAMPAIGN);
  const headers = { authorization: `Bearer ${table.viewers.gm.api.token}` };
  const response = await fetch(`${table.site.url}/api/v1/campaigns/${id}/archive.zip`, { headers });
  return thing("archive", { id }, { file: await response.blob() });
}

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
