import { findStaleCampaign } from "@/lib/server/db/text-index";
import type { Chore } from "@/lib/server/site/chores";
import { indexSome } from "./index-texts";

// A shutdown waits for a chore under way.
const LONGEST_RUN_MS = 2000;

/** A search indexes whatever its campaign lacks. This spares it the wait, after an import above all. */
export const searchChore: Chore = {
  everySeconds: 2,
  async run() {
    for (const until = Date.now() + LONGEST_RUN_MS; Date.now() < until;) {
      const campaignId = await findStaleCampaign();
      if (!campaignId) return;
      await indexSome(campaignId);
    }
  },
};
