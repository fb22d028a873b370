import { type Figure, median, rounded } from "./figure";
import { type Ask, rateOf, withBaseline } from "./load";
import { sceneAsks } from "./scene-asks";
import { type Seeded, seedCampaign } from "./seed";
import { type Server, withServer } from "./site";
import { measureFreshPage, measureWrites, sendPost } from "./writes";

const POSTS = 20_000;
const WARM_SECONDS = 8;
const ROUNDS = 3;
const SECONDS = { baseline: 2, site: 4 };

interface Load {
  name: string;
  next(): Ask;
  /** The baseline may be this many times as fast. */
  target?: number;
  /** A post arrives this often meanwhile. */
  postEveryMs?: number;
}

export interface Workload {
  seeded: Seeded;
  loads: Load[];
}

/** One scene of 20,000 posts. */
export async function seedWorkload(): Promise<Workload> {
  const seeded = await seedCampaign(POSTS, POSTS);
  const [sceneId = ""] = seeded.sceneIds;
  const [player, guest] = [await sceneAsks(sceneId, seeded.authors[1]), await sceneAsks(sceneId)];
  const loads = [
    { name: "A player's last page", next: player.last, target: 40 },
    { name: "A guest's last page", next: guest.last, target: 10 },
    { name: "A player's random pages, a post a second", next: player.random, target: 75, postEveryMs: 1000 },
  ];
  return { seeded, loads };
}

export async function measurePages(): Promise<Figure[]> {
  const workload = await seedWorkload();
  return withServer((server) => measureWorkload(workload, [server]));
}

/** Each load takes turns with the baseline, and its figure is the median of the rounds. */
export async function measureWorkload({ seeded, loads }: Workload, servers: [Server, ...Server[]]): Promise<Figure[]> {
  const urls = servers.map(({ url }) => url);
  async function run({ next, postEveryMs }: Load, seconds: number): Promise<number> {
    const sent: Promise<unknown>[] = [];
    const timer = postEveryMs && setInterval(() => sent.push(sendPost(servers[0], seeded, seeded.gm)), postEveryMs);
    const rate = await rateOf(urls, seconds, next).finally(() => clearInterval(timer));
    await Promise.all(sent);
    return rate;
  }

  const figures = await withBaseline(async (baseline) => {
    await baseline(SECONDS.baseline);
    const rows: Figure[] = [];
    const baselines: number[] = [];
    for (const load of loads) {
      await run(load, WARM_SECONDS);
      const rounds: { fixed: number; site: number }[] = [];
      while (rounds.length < ROUNDS)
        rounds.push({ fixed: await baseline(SECONDS.baseline), site: await run(load, SECONDS.site) });
      baselines.push(...rounds.map(({ fixed }) => fixed));
      rows.push(
        { name: load.name, value: rounded(median(rounds.map(({ site }) => site))), unit: "a second" },
        {
          name: `${load.name}: the baseline against it`,
          value: rounded(median(rounds.map(({ fixed, site }) => fixed / site)), 1),
          unit: "times",
          target: load.target,
        },
      );
    }
    return [{ name: "The baseline", value: rounded(median(baselines)), unit: "a second" }, ...rows];
  });

  figures.push(...(await measureWrites(servers[0], seeded)), await measureFreshPage(servers[0], seeded));
  const memory = await Promise.all(servers.map((server) => server.memory()));
  const most = (key: "now" | "peak"): number => rounded(Math.max(...memory.map((one) => one[key])) / 2 ** 20);
  return [
    ...figures,
    { name: "Memory of a process after load", value: most("now"), unit: "MB", target: 300 },
    { name: "Memory of a process at its peak", value: most("peak"), unit: "MB" },
  ];
}
