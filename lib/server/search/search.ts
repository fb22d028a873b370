import { z } from "zod";
import { seesScene } from "@/lib/policy/sight";
import { invalid } from "@/lib/refusal";
import { type Phrase, readQuery } from "@/lib/search/query";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { listCharacters } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { matchTexts, type TermQuery } from "@/lib/server/db/text-index";
import { id } from "@/lib/server/input";
import { pageOf } from "@/lib/server/paging";
import { unlessDiskFull } from "@/lib/server/site/optional-write";
import { type Found, textsInSight } from "./in-sight";
import { catchUp } from "./index-texts";
import { idTerm, ROLLED, seatTerms, spokenTerm } from "./terms";
import { type SearchResult, viewResults } from "./views";

export const RESULTS_PER_PAGE = 20;
const LARGEST_BATCH = 400;

export const searchInput = z.object({
  q: z.string().default("").describe('Words, "phrases" and prefix*. Any text is valid'),
  scene: id.optional(),
  character: id.optional(),
  speech: z.stringbool().default(false).describe("Look only in what is said aloud"),
  roll: z.stringbool().default(false).describe("Only posts with a roll"),
  after: id.optional().describe("The `next` of the page before"),
});
export type SearchInput = z.output<typeof searchInput>;

export interface SearchPage {
  campaign: CampaignView;
  scenes: { id: string; name: string }[];
  characters: { id: string; name: string }[];
  /** Latest first, which no hidden post can change as it would a score. */
  results: SearchResult[];
  next: string | null;
}

export async function search(viewer: Viewer, campaignId: string, input: SearchInput): Promise<SearchPage> {
  const table = await openCampaign(viewer, campaignId);
  const allScenes = await db().scene.findMany({ where: { campaignId }, orderBy: { position: "asc" } });
  const scenes = allScenes.filter((scene) => seesScene(table.seat, scene));
  const characters = await listCharacters(table);
  const phrases = readQuery(input.q);
  const filters = [input.scene, input.character].filter((one) => one !== undefined);
  const offered = filters.every((one) => [...scenes, ...characters].some((choice) => choice.id === one));
  const asksSomething = input.q.trim() ? phrases.length > 0 : filters.length > 0 || input.speech || input.roll;

  const query: TermQuery = {
    all: [...wanted(phrases, input), ...[campaignId, ...filters].map(idTerm).map(alone)],
    some: seatTerms(table.seat),
    none: allScenes.filter((scene) => !scenes.includes(scene)).map((scene) => idTerm(scene.id)),
  };
  const found = offered && asksSomething ? await find(table, query, input) : [];
  const { rows: shown, next } = pageOf(found, RESULTS_PER_PAGE);
  return {
    campaign: campaignView(table),
    scenes: scenes.map((scene) => ({ id: scene.id, name: scene.title })),
    characters: characters.map((character) => ({ id: character.id, name: character.name })),
    results: await viewResults(shown, phrases, input.speech),
    next,
  };
}

function wanted(phrases: Phrase[], { speech, roll }: SearchInput): Phrase[] {
  const spoken = phrases.map(({ words, prefix }) => ({ words: words.map(spokenTerm), prefix }));
  return [...(speech ? [...spoken, alone(spokenTerm(""))] : phrases), ...(roll ? [alone(ROLLED)] : [])];
}

function alone(term: string): Phrase {
  return { words: [term], prefix: false };
}

/** More than a page of what the seat may read, if there is that much. */
async function find(table: Table, query: TermQuery, { after, roll }: SearchInput): Promise<Found[]> {
  if (after && (await textsInSight(table, [after])).length === 0) invalid("badCursor", "after");
  await unlessDiskFull(catchUp(table.campaign.id));
  const found: Found[] = [];
  for (let [from, size] = [after, RESULTS_PER_PAGE + 1]; ; size = Math.min(2 * size, LARGEST_BATCH)) {
    const ids = await matchTexts(query, from, size);
    const texts = await textsInSight(table, ids);
    found.push(...texts.filter(({ post, note, rolled }) => (note || !post.deleted) && (rolled || !roll)));
    if (ids.length < size || found.length > RESULTS_PER_PAGE) return found;
    from = ids.at(-1);
  }
}
