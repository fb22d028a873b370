import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { setTimeout } from "node:timers/promises";
import { type Figure, percentile, rounded } from "./figure";
import { postText } from "./prose";
import { seedCampaign } from "./seed";
import { withServer } from "./site";

const CONNECTIONS = 1000;
const EARLIER_POSTS = 60;
const ROUNDS = 5;

/** From sending a post to its text reaching the guests who watch its scene: the worst of a few rounds. */
export async function measureLive(): Promise<Figure[]> {
  const { gm, sceneIds } = await seedCampaign(EARLIER_POSTS);
  const scene = `/scenes/${sceneIds[0]}`;
  return withServer(async (server) => {
    const streams: IncomingMessage[] = [];
    while (streams.length < CONNECTIONS) {
      const [stream] = await once(get(`${server.url}${scene}/events`), "response");
      await receive(stream, "event: scene");
      streams.push(stream);
    }
    let worst = 0;
    for (let round = 0; round < ROUNDS; round++) {
      await setTimeout(500);
      const key = `round${round}`;
      const body = JSON.stringify({ key, text: `${postText()}\n\n${key}`, audience: "everyone" });
      const start = performance.now();
      const [times] = await Promise.all([
        Promise.all(streams.map((stream) => receive(stream, key).then(() => performance.now() - start))),
        server.fetch(`/api/v1${scene}/posts`, { method: "POST", headers: gm.headers, body }),
      ]);
      worst = Math.max(worst, percentile(times, 0.99));
    }
    for (const stream of streams) stream.destroy();
    return [{ name: "A post reaches 99% of 1,000 open connections", value: rounded(worst), unit: "ms", target: 1000 }];
  });
}

async function receive(stream: IncomingMessage, text: string): Promise<void> {
  let received = "";
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) if ((received += chunk).includes(text)) return;
  throw new Error(`A stream ended without "${text}"`);
}
