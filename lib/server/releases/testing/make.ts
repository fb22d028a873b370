// What `npm run fixtures` runs. It is written as a test because the helpers that play a campaign need Vitest.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exported } from "@/lib/server/archive/testing/archives";
import { backUp } from "@/lib/server/backups/back-up";
import { exportLedger } from "@/lib/server/ledger/export";
import { exportCharacter } from "@/lib/server/sheets/queries";
import { closeSite } from "@/lib/server/site/prepare";
import { settings } from "@/lib/server/site/settings";
import { ana, gm } from "@/lib/server/testing/cast";
import { MIGRATIONS, scratchFolder } from "@/lib/server/testing/site";
import { version } from "@/package.json";
import { CASES, emptyTables, migrationDigests, rowCounts } from "./cases";
import { describeCampaign } from "./describe";
import { playRelease } from "./play";

const made = scratchFolder();

test(`the fixtures of ${version} are made`, async () => {
  const { campaigns, access } = await playRelease();
  const recorded = [];
  for (const [system, { campaignId, irene }] of Object.entries(campaigns)) {
    writeFileSync(join(made, `archive-${system}.zip`), await exported(campaignId));
    writeFileSync(join(made, `sheet-${system}.json`), await exportCharacter(gm, irene));
    recorded.push({
      system,
      id: campaignId,
      head: (await exportLedger(gm, campaignId)).head,
      seenBy: {
        [gm.name]: await describeCampaign(gm, campaignId),
        [ana.name]: await describeCampaign(ana, campaignId),
      },
    });
  }
  await backUp(join(made, "backup.zip"), MIGRATIONS);
  await closeSite();
  const rows = rowCounts(join(settings().dataFolder, "bitacora.sqlite"));
  expect(emptyTables(rows), "tables that play.ts must fill").toEqual([]);
  cpSync(settings().dataFolder, join(made, "data"), { recursive: true });
  const description = { madeAt: new Date(), migrations: migrationDigests(), rows, access, campaigns: recorded };
  writeFileSync(join(made, "description.json"), `${JSON.stringify(description, null, 2)}\n`);

  rmSync(join(CASES, version), { recursive: true, force: true });
  mkdirSync(CASES, { recursive: true });
  cpSync(made, join(CASES, version), { recursive: true });
});
