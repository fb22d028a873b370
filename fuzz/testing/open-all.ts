import { getBookContents } from "@/lib/server/book/contents";
import { MARKDOWN } from "@/lib/server/book/markdown/markdown";
import { getCall } from "@/lib/server/calls/views";
import { listMembers } from "@/lib/server/campaigns/members";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { getCharacter } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { getActionChoices, getStage, listDependents } from "@/lib/server/game/queries";
import { listAuthors } from "@/lib/server/invites/reclaim";
import { getLedgerPage, ledgerFilter } from "@/lib/server/ledger/page";
import { getHistory } from "@/lib/server/posts/history";
import { getPost } from "@/lib/server/posts/queries";
import { getQueue } from "@/lib/server/review/queue";
import { getRoll } from "@/lib/server/rolls/queries";
import { getScenePage } from "@/lib/server/scenes/page";
import { search, searchInput } from "@/lib/server/search/search";
import { getSheet, getSheetHistory, listScores } from "@/lib/server/sheets/queries";
import { bookFile } from "@/lib/server/testing/book";
import { getHome } from "@/lib/server/turns/home";
import { getWaiting } from "@/lib/server/turns/views";
import { orRefused } from "./fuzz";

const QUERIES = {
  campaign: [
    ...[getCampaignOverview, listMembers, listAuthors, listScores, getBookContents, getQueue, getHome],
    (gm, id) => getLedgerPage(gm, id, ledgerFilter.parse({})),
    (gm, id) => search(gm, id, searchInput.parse({ q: "a*" })),
    (gm, id) => bookFile(gm, id, MARKDOWN, { notes: "on" }),
  ],
  scene: [
    ...[getStage, getWaiting],
    (gm, id) => getScenePage(gm, id, {}),
    (gm, id) => getActionChoices(gm, id, { action: "", characterId: null }),
  ],
  character: [getCharacter, getSheet, getSheetHistory],
  post: [getPost, getHistory],
  call: [getCall],
  roll: [getRoll, listDependents],
};

/** The views behind every page of a campaign, as its GM. */
export async function openAll(gm, campaignId: string) {
  const inScenes = { scene: { campaignId } };
  const filters = { campaign: { id: campaignId }, post: inScenes, call: inScenes };
  for (const [table, queries] of Object.entries(QUERIES)) {
    for (const { id } of await db()[table].findMany({
      where: filters[table] ?? { campaignId },
      select: { id: true },
    })) {
      for (const query of queries) await orRefused(() => query(gm, id));
    }
  }
}
