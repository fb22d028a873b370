import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { setTimeout } from "node:timers/promises";
import type { Figure } from "./figure";
import { withServedSite } from "./served-site";

const CONNECTIONS = 1000;
const EARLIER_POSTS = 60;
const ROUNDS = 5;
const TEXT = "The tide turns, and the crew waits. ".repeat(20);

/** From sending a post to its text reaching the last of the guests who watch its scene: the worst of a few rounds. */
export function measureLive(): Promise<Figure[]> {
  return withServedSite(async ({ url, sceneId, post }) => {
    const write = (key: string): Promise<unknown> =>
      post(`/scenes/${sceneId}/posts`, { key, text: `${TEXT}${key}`, audience: "everyone" });
    for (let count = 0; count < EARLIER_POSTS; count++) await write(`earlier${count}`);

    const streams: IncomingMessage[] = [];
    while (streams.length < CONNECTIONS) {
      const [stream] = await once(get(`${url}/scenes/${sceneId}/events`), "response");
      await receive(stream, "event: scene");
      streams.push(stream);
    }
    let worst = 0;
    for (let round = 0; round < ROUNDS; round++) {
      await setTimeout(500);
      const start = performance.now();
      await Promise.all([...streams.map((stream) => receive(stream, `round${round}`)), write(`round${round}`)]);
      worst = Math.max(worst, performance.now() - start);
    }
    for (const stream of streams) stream.destroy();
    return [{ name: "A post reaches 1,000 open connections", value: Math.round(worst), unit: "ms", target: 1000 }];
  });
}

async function receive(stream: IncomingMessage, text: string): Promise<void> {
  let received = "";
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) if ((received += chunk).includes(text)) return;
  throw new Error(`A stream ended without "${text}"`);
}
