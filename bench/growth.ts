import { paths } from "@/lib/paths";
import { writeCampaign } from "@/lib/server/db/client";
import type { Author } from "./author";
import { type Figure, median, rounded } from "./figure";
import { addHistory } from "./history";
import { type Seeded, seedCampaign, writePost } from "./seed";
import { withServer } from "./site";

const FEW = 2000;
const MANY = 200_000;
const WARM_UPS = 50;
const ROUNDS = 101;
const RARE_WORD = "kraken";
const RARE_POSTS = 40;

/** A request that should cost about the same however long the campaign is. */
interface Probe {
  name: string;
  path: string;
  /** Or a guest. */
  as?: Author | undefined;
  /** Only an answer that did the whole work matches. */
  answer: RegExp;
  /** How many times as long it may take. */
  target: number;
}

function probesOf({ campaignId, sceneIds, gm, authors }: Seeded): Probe[] {
  const home = { path: "/", answer: new RegExp(paths.campaign(campaignId)), target: 1.3 };
  // Each finds a full page among the few posts too, so that both sizes do the same work for their answers.
  const search = (what: string, query: string): Probe => ({
    name: `Search for ${what}`,
    path: `/api/v1/campaigns/${campaignId}/search?${query}`,
    answer: /"next":"/,
    target: 3,
  });
  const lastPage = { path: paths.scene(sceneIds.at(-1) ?? ""), answer: /(<article[^]*?){20}/, target: 1.3 };
  return [
    { ...lastPage, name: "A GM's last page of a scene", as: gm },
    { ...lastPage, name: "A player's last page of a scene", as: authors[1] },
    { ...home, name: "A GM's home page", as: gm },
    { ...home, name: "A player's home page", as: authors[1] },
    search("a common word", "q=la"),
    search("a rare word", `q=${RARE_WORD}`),
    search("a phrase in speech", "q=%22no+creo%22&speech=true"),
    search("a prefix", "q=dij*"),
  ];
}

/** The same requests on a campaign of 2,000 posts, and again once it has 200,000. */
export async function measureGrowth(): Promise<Figure[]> {
  const seeded = await seedCampaign(FEW);
  for (let count = 0; count < RARE_POSTS; count++) await writePost(seeded, `Un ${RARE_WORD}.`);
  const probes = probesOf(seeded);
  const few = await medianTimes(seeded, probes);
  await addHistory(seeded, MANY - FEW);
  const many = await medianTimes(seeded, probes);
  return probes.flatMap(({ name, target }, index) => {
    const [before = NaN, after = NaN] = [few[index], many[index]];
    return [
      { name: `${name}, 2,000 posts`, value: rounded(before, 1), unit: "ms" },
      { name: `${name}, 200,000 against 2,000`, value: rounded(after / before, 2), unit: "times", target },
    ];
  });
}

/** On a new server, so that it is equally warm for both sizes. A write before each request leaves nothing remembered. */
function medianTimes({ campaignId }: Seeded, probes: Probe[]): Promise<number[]> {
  return withServer(async (server) => {
    const runs = probes.map((probe) => ({ ...probe, times: [] as number[] }));
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      for (const { name, path, as, answer, times } of runs) {
        await writeCampaign(campaignId, async () => undefined);
        const start = performance.now();
        const text = await (await server.fetch(path, { headers: as?.headers ?? {} })).text();
        if (round >= 0) times.push(performance.now() - start);
        if (!answer.test(text)) throw new Error(`${name}: the answer lacks ${answer}`);
      }
    }
    return runs.map(({ times }) => median(times));
  });
}
