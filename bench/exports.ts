import { setTimeout } from "node:timers/promises";
import { paths } from "@/lib/paths";
import { newId } from "@/lib/server/site/random";
import type { Figure } from "./figure";
import { type Seeded, seedCampaign } from "./seed";
import { type Server, withServer } from "./site";

const POSTS = 20_000;
const EXPORTS = { Archive: "archive.zip", EPUB: "book.epub?notes=on", Markdown: "book.md?notes=on" };

/** Each has a server of its own, so that none finds memory that an earlier one has left free. */
export async function measureExports(): Promise<Figure[]> {
  const seeded = await seedCampaign(POSTS);
  const figures = [];
  let archive = new Blob();
  for (const [name, file] of Object.entries(EXPORTS)) {
    const path = `/campaigns/${seeded.campaignId}/${file}`;
    const run = await withServer((server) => measure(server, seeded, path, {}));
    if (file === EXPORTS.Archive) archive = run.answer;
    figures.push(...figuresOf(`${name} of 20,000 posts`, run, { seconds: 30, megabytes: 200 }));
  }
  const run = await withServer((server) => measure(server, seeded, "/archives", { method: "POST", body: archive }));
  return [...figures, ...figuresOf("Import of 20,000 posts", run, { seconds: 300, megabytes: 400 })];
}

interface Run {
  answer: Blob;
  seconds: number;
  megabytes: number;
  /** How long each request for a scene took meanwhile, in milliseconds. */
  waits: number[];
}

async function measure(server: Server, { gm, sceneIds }: Seeded, path: string, request: RequestInit): Promise<Run> {
  async function get(address: string | URL, more?: RequestInit): Promise<Blob> {
    const response = await fetch(new URL(address, server.url), more);
    if (!response.ok) throw new Error(`${address}: ${response.status} ${await response.text()}`);
    return response.blob();
  }
  const scene = paths.scene(sceneIds[0] ?? "");
  for (let warming = 0; warming < 20; warming++) await get(scene);
  await get("/api/v1/health");

  const key = newId();
  const address = new URL(`/api/v1${path}`, server.url);
  address.searchParams.set("progress", key);
  const before = await server.memory();
  const start = performance.now();
  let end: number | undefined;
  const working = get(address, { ...request, headers: { authorization: `Bearer ${gm.token}` } });
  const ended = (): number => (end = performance.now());
  working.then(ended, ended);

  const waits = [];
  const percents = new Set<number>();
  while (end === undefined) {
    const asked = performance.now();
    await get(scene);
    waits.push(performance.now() - asked);
    percents.add((JSON.parse(await (await get(paths.progress(key))).text()) as { percent: number }).percent);
    await setTimeout(250);
  }
  const answer = await working;
  const seconds = (end - start) / 1000;
  if (seconds > 3 && percents.size < 3) throw new Error(`${path} showed no progress`);
  return { answer, seconds, waits, megabytes: ((await server.memory()).peak - before.now) / 2 ** 20 };
}

function figuresOf(name: string, run: Run, target: { seconds: number; megabytes: number }): Figure[] {
  return [
    { name: `${name}: time`, value: Math.round(run.seconds * 10) / 10, unit: "s", target: target.seconds },
    { name: `${name}: extra memory`, value: Math.round(run.megabytes), unit: "MB", target: target.megabytes },
    { name: `${name}: slowest scene meanwhile`, value: Math.round(Math.max(...run.waits)), unit: "ms", target: 1000 },
  ];
}
