import { createAccount } from "@/lib/server/accounts/accounts";
import type { Person } from "@/lib/server/accounts/viewer";
import { db, writeCampaign } from "@/lib/server/db/client";
import { countQueue } from "@/lib/server/review/queue";
import { SampleTable } from "@/lib/server/samples/sample-table";
import { newId } from "@/lib/server/site/random";
import { getHome } from "@/lib/server/turns/home";
import type { Figure } from "./figure";
import { openBenchSite } from "./site";

const SIZES = [2_000, 200_000];
const SCENES = 5;
const BATCH = 400;
const POSTS_PER_ROLL = 5;
const RUNS = 41;

/** The home page's queries as one campaign grows, for its GM and for a player who has stopped reading and posting. */
export async function measureHome(): Promise<Figure[]> {
  openBenchSite();
  const person = (name: string): Promise<Person> => createAccount({ name, password: newId() });
  const [gm, active, silent] = [await person("GM"), await person("Active"), await person("Silent")];
  const table = await SampleTable.open({ gm, players: [active, silent] }, { title: "Long", system: "freeform" });
  const voices = [await table.character(silent, { name: "One" }), await table.character(active, { name: "Two" })];
  for (let scene = 0; scene < SCENES; scene++) {
    await table.scene(`Scene ${scene}`);
    await table.roll(table.narrator, { reason: "Weather", formula: "1d20" });
    for (const voice of [...voices, table.narrator]) await table.post(voice, "The tide turns. ".repeat(50));
  }

  const figures: Figure[] = [];
  for (const size of SIZES) {
    await grow(table.campaignId, silent, size);
    for (const [who, viewer] of Object.entries({ GM: gm, player: silent })) {
      const name = `Home page's queries, ${size.toLocaleString("en")} posts: ${who}`;
      figures.push({ name, value: await medianTime(viewer), unit: "ms", target: 100 });
    }
  }
  return figures;
}

/** Copies each scene's first roll, and the posts of all but the silent player. */
async function grow(campaignId: string, silent: Person, size: number): Promise<void> {
  for (const { id: sceneId, lastSeq } of await db().scene.findMany({ where: { campaignId } })) {
    const models = await db().post.findMany({ where: { sceneId, authorId: { not: silent.id } }, take: 2 });
    const roll = await db().roll.findFirstOrThrow({ where: { sceneId } });
    let seq = lastSeq;
    for (let count = await db().post.count({ where: { sceneId } }); count < size / SCENES; count += BATCH) {
      const posts = Array.from({ length: BATCH / models.length }, () => models)
        .flat()
        .map((post) => ({ ...post, id: newId(), key: newId(), seq: ++seq, createdAt: new Date() }));
      const rolls = posts
        .filter((_, index) => index % POSTS_PER_ROLL === 0)
        .map(({ id }) => ({ ...roll, id: newId(), nonce: newId(), postId: id, seq: ++seq }));
      await writeCampaign(campaignId, async (tx) => {
        await tx.post.createMany({ data: posts });
        await tx.roll.createMany({ data: rolls });
        await tx.scene.update({ where: { id: sceneId }, data: { lastSeq: seq } });
      });
    }
  }
}

async function medianTime(viewer: Person): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await countQueue(viewer);
    await getHome(viewer);
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((one, other) => one - other)[Math.floor(RUNS / 2)] ?? 0);
}
