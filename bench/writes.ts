import assert from "node:assert";
import { anchor, paths } from "@/lib/paths";
import { newId } from "@/lib/server/site/random";
import type { Author } from "./author";
import { type Figure, median, rounded } from "./figure";
import { postText } from "./prose";
import type { Seeded } from "./seed";
import type { Server } from "./site";

const WARM_UPS = 300;
const ROUNDS = 201;

/** The authors take turns to roll and then post, through the API, one request at a time. */
export async function measureWrites(server: Server, seeded: Seeded): Promise<Figure[]> {
  const times = { post: [] as number[], roll: [] as number[] };
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const author = seeded.authors[round % seeded.authors.length] ?? seeded.gm;
    times.roll.push(await timeOf(() => sendRoll(server, seeded, author)));
    times.post.push(await timeOf(() => sendPost(server, seeded, author)));
  }
  return [
    { name: "A post, synced to disk: median time", value: warmMedian(times.post), unit: "ms", target: 15 },
    { name: "A roll with its proof: median time", value: warmMedian(times.roll), unit: "ms", target: 20 },
  ];
}

/** What play mostly asks for: a last page that has changed since it was last drawn, so that no kept one will do. */
export async function measureFreshPage(server: Server, seeded: Seeded): Promise<Figure> {
  const [path, headers] = [
    paths.scene(seeded.sceneIds.at(-1) ?? ""),
    { ...seeded.authors[1]?.headers, "accept-encoding": "identity" },
  ];
  const times: number[] = [];
  while (times.length < WARM_UPS + ROUNDS) {
    const { id } = await sendPost(server, seeded, seeded.gm);
    const isShown = async (): Promise<boolean> =>
      (await (await server.fetch(path, { headers })).text()).includes(anchor(id));
    times.push(await timeOf(async () => assert(await isShown(), "The page lacks the new post")));
  }
  return { name: "A player's last page straight after a post: median time", value: warmMedian(times), unit: "ms" };
}

function warmMedian(times: number[]): number {
  return rounded(median(times.slice(WARM_UPS)), 1);
}

/** To the campaign's last scene. */
export function sendPost(server: Server, seeded: Seeded, author: Author): Promise<{ id: string }> {
  return send(server, seeded, author, "posts", { key: newId(), text: postText(), audience: "everyone" });
}

function sendRoll(server: Server, seeded: Seeded, author: Author): Promise<{ id: string }> {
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
): Promise<{ id: string }> {
  const body = JSON.stringify({ ...fields, ...(characterId && { characterId }) });
  return (await server.fetch(`/api/v1/scenes/${sceneIds.at(-1)}/${kind}`, { method: "POST", headers, body })).json();
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
