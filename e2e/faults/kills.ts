import { randomInt, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { expect } from "../support/fixtures";
import { allPosts, expectSoundLedger, rollsIn } from "./support";

/** Rolls and posts by turns, and sends again whatever got no answer, as a careful script would. */
class Writer {
  /** Each request that was answered, with its answer. */
  answered = [];
  private unanswered;

  constructor(
    private api,
    private scenePath,
  ) {}

  async write(until = () => false) {
    while (!until()) if (!(await this.sendNext())) return;
  }

  /** Ends with a post, which takes the last roll with it. */
  finish() {
    return this.write(() => !this.unanswered && this.answered.length % 2 === 0);
  }

  private async sendNext() {
    const request = (this.unanswered ??= this.answered.length % 2 === 0 ? this.roll() : this.post());
    const answer = await this.api.send("POST", request.path, request.body).catch(() => null);
    if (!answer) return false;
    expect(answer).toMatchObject({ status: 200 });
    this.answered.push({ ...request, answer: answer.body });
    this.unanswered = undefined;
    return true;
  }

  private roll() {
    return { path: `${this.scenePath}/rolls`, body: { nonce: randomUUID(), reason: "Climb", formula: "8d100" } };
  }

  private post() {
    const key = randomUUID();
    // Long enough to take several of the database's pages.
    return { path: `${this.scenePath}/posts`, body: { key, text: `${key} `.repeat(200).trim(), audience: "everyone" } };
  }
}

/** Kills the server again and again while the whole table writes, and then checks all that anyone was told. */
export async function expectToSurviveKills(table, rounds: number) {
  const { site, gm, players, scenePath } = table;
  const writers = [gm, ...players].map(({ api }) => new Writer(api, scenePath));
  const answered = () => writers.flatMap((writer) => writer.answered);
  for (let round = 0; round < rounds; round++) {
    const before = answered().length;
    const writing = Promise.all(writers.map((writer) => writer.write()));
    await Promise.race([
      writing,
      expect.poll(() => answered().length, { intervals: [20] }).toBeGreaterThan(before + 6),
    ]);
    await setTimeout(randomInt(200));
    await site.stop("SIGKILL");
    await writing;
    await site.start();
  }
  await Promise.all(writers.map((writer) => writer.finish()));

  const posts = new Map((await allPosts(table)).map((post) => [post.id, post]));
  expect(posts.size).toBe(answered().length / 2);
  for (const writer of writers) {
    for (let turn = 0; turn < writer.answered.length; turn += 2) {
      const [roll, post] = writer.answered.slice(turn, turn + 2);
      expect(posts.get(post.answer.id)).toMatchObject({
        html: expect.stringContaining(post.body.text),
        rolls: [{ id: roll.answer.id, faces: roll.answer.faces }],
      });
      expect((await gm.api.get(`/posts/${post.answer.id}/revisions`)).revisions).toHaveLength(1);
    }
  }
  // An answer that was lost on its way looks the same to the server as these, which were not.
  for (const { api, answered } of writers) {
    for (const { path, body, answer } of answered.slice(0, 6)) {
      const { id, faces } = await api.post(path, body);
      expect({ id, faces }).toEqual({ id: answer.id, faces: answer.faces });
    }
  }
  expect(rollsIn(await expectSoundLedger(table))).toHaveLength(posts.size);
}
