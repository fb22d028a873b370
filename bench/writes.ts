import { newId } from "@/lib/server/site/random";
import type { Author } from "./author";
import { type Figure, percentile, rounded } from "./figure";
import { postText } from "./prose";
import type { Seeded } from "./seed";
import type { Server } from "./site";

const WARM_UPS = 100;
const ROUNDS = 201;

/** Posts, and then rolls that each join a post, sent by the authors in turn through the API. */
export async function measureWrites(server: Server, seeded: Seeded): Promise<Figure[]> {
  const times = { post: [] as number[], roll: [] as number[] };
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const author = seeded.authors[round % seeded.authors.length] ?? seeded.gm;
    times.roll.push(await timeOf(() => sendRoll(server, seeded, author)));
    times.post.push(await timeOf(() => sendPost(server, seeded, author)));
  }
  const median = (all: number[]): number => rounded(percentile(all.slice(WARM_UPS), 0.5), 1);
  return [
    { name: "A post, synced to disk: median time", value: median(times.post), unit: "ms", target: 15 },
    { name: "A roll with its proof: median time", value: median(times.roll), unit: "ms", target: 20 },
  ];
}

/** To the campaign's last scene. */
export function sendPost(server: Server, seeded: Seeded, author: Author): Promise<void> {
  return send(server, seeded, author, "posts", { key: newId(), text: postText(), audience: "everyone" });
}

function sendRoll(server: Server, seeded: Seeded, author: Author): Promise<void> {
  return send(server, seeded, author, "rolls", {
    nonce: newId(),
    reason: "Trepar",
    formula: "1o3d10+9",
    difficulty: 15,
  });
}

async function send(
  server: Server,
  { sceneIds }: Seeded,
  { headers, characterId }: Author,
  kind: string,
  fields: object,
): Promise<void> {
  const body = JSON.stringify({ ...fields, ...(characterId && { characterId }) });
  await (await server.fetch(`/api/v1/scenes/${sceneIds.at(-1)}/${kind}`, { method: "POST", headers, body })).text();
}

async function timeOf(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
