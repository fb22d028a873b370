import { createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { paths } from "@/lib/paths";
import { invalid } from "@/lib/refusal";
import { archiveForOperator } from "@/lib/server/archive/export";
import { firstAdministrator, importFile } from "@/lib/server/archive/import";
import { readDownload } from "@/lib/server/downloads/download";
import { unclaimedAuthors } from "@/lib/server/invites/reclaim";
import { explain } from "@/lib/server/site/explain";
import { publicUrl } from "@/lib/server/site/settings";
import { withExistingSite, withSite } from "./site";
import { named } from "./user";

/** The file appears whole or not at all, and only its owner can read it. */
export function exportCommand(campaign: string, file: string): Promise<void> {
  return withExistingSite(async () => {
    const download = (await archiveForOperator(campaign)) ?? invalid("unknownCampaign", undefined, { campaign });
    const partial = `${file}.${process.pid}.part`;
    try {
      await pipeline(readDownload(download), createWriteStream(partial, { mode: 0o600 }));
      await rename(partial, file);
    } catch (error) {
      await rm(partial, { force: true });
      explain(`write ${file}`)(error);
    }
    console.error(`Wrote ${file}. It holds the campaign's secrets.`);
  });
}

export function importCommand(path: string, { gm }: { gm?: string }): Promise<void> {
  return withSite(async () => {
    const person = gm === undefined ? await firstAdministrator() : await named(gm);
    const file = await open(path).catch(explain(`read ${path}`));
    const campaignId = await importFile(file, person?.id ?? null).finally(() => file.close());
    console.error(
      person ? `Imported, with ${person.name} as its GM:` : "Imported. It has no GM until one follows their link:",
    );
    console.log(publicUrl(paths.campaign(campaignId)));
    for (const { name, invite } of await unclaimedAuthors(campaignId)) {
      if (invite) console.log(`${name} (${invite.role}): ${invite.url}`);
    }
  });
}
