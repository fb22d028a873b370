import { setTimeout } from "node:timers/promises";
import { paths } from "@/lib/paths";
import { newId } from "@/lib/server/site/random";
import { type Figure, rounded } from "./figure";
import { type Seeded, seedCampaign } from "./seed";
import { withServer } from "./site";

const POSTS = 20_000;
const TARGETS = { seconds: 30, megabytes: 200 };

export async function measureExports(): Promise<Figure[]> {
  const seeded = await seedCampaign(POSTS);
  const campaign = `/campaigns/${seeded.campaignId}`;
  const archive = await measure(seeded, `/api/v1${campaign}/archive.zip`);
  const exports = {
    Archive: archive,
    EPUB: await measure(seeded, `${campaign}/book.epub?notes=on`),
    Markdown: await measure(seeded, `${campaign}/book.md?notes=on`),
    "Printable book": await measure(seeded, `${campaign}/book.html?notes=on`),
    "The GM's own data": await measure(seeded, "/api/v1/account/data.zip"),
  };
  const imported = await measure(seeded, "/api/v1/archives", { method: "POST", body: archive.answer });
  return [
    ...Object.entries(exports).flatMap(([name, run]) => figuresOf(`${name}, 20,000 posts`, run, TARGETS)),
    ...figuresOf("Import, 20,000 posts", imported, {}),
  ];
}

interface Run {
  answer: Blob;
  seconds: number;
  megabytes: number;
  /** The longest that a request for a scene took meanwhile, in milliseconds. */
  slowest: number;
}

/** On a server of its own, so that it finds no memory that earlier work has left free. */
function measure({ gm, sceneIds }: Seeded, path: string, request: RequestInit = {}): Promise<Run> {
  return withServer(async (server) => {
    const get = async (address: string, more?: RequestInit): Promise<Blob> =>
      (await server.fetch(address, more)).blob();
    const scene = paths.scene(sceneIds[0] ?? "");
    for (let warming = 0; warming < 20; warming++) await get(scene);
    await get("/api/v1/health");

    const key = newId();
    const before = await server.memory();
    const start = performance.now();
    let end: number | undefined;
    const working = get(`${path}${path.includes("?") ? "&" : "?"}progress=${key}`, { ...request, headers: gm.headers });
    const ended = (): number => (end = performance.now());
    working.then(ended, ended);

    let slowest = 0;
    const percents = new Set<number>();
    while (end === undefined) {
      const asked = performance.now();
      await get(scene);
      slowest = Math.max(slowest, performance.now() - asked);
      percents.add(((await (await server.fetch(paths.progress(key))).json()) as { percent: number }).percent);
      await setTimeout(250);
    }
    const answer = await working;
    const seconds = (end - start) / 1000;
    if (seconds > 3 && percents.size < 3) throw new Error(`${path} showed no progress`);
    return { answer, seconds, slowest, megabytes: ((await server.memory()).peak - before.now) / 2 ** 20 };
  });
}

function figuresOf(name: string, run: Run, targets: Partial<typeof TARGETS>): Figure[] {
  return [
    { name: `${name}: time`, value: rounded(run.seconds, 1), unit: "s", target: targets.seconds },
    { name: `${name}: extra memory`, value: rounded(run.megabytes), unit: "MB", target: targets.megabytes },
    { name: `${name}: slowest scene meanwhile`, value: rounded(run.slowest), unit: "ms" },
  ];
}
