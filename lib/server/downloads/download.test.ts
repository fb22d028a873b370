import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { startSite } from "@/lib/server/testing/site";
import { unzip } from "@/lib/server/testing/unzip";
import { readDownload } from "./download";
import { progressOf } from "./progress";
import { zip } from "./zip";

startSite();

const DAY = new Date(2026, 0, 1);
const download = (content, total = 2) => ({ name: "a.txt", type: "text/plain", total, content });

test("a zip holds text, bytes and generated entries, each asked for after the last was read", async () => {
  let lines = 0;
  async function* story() {
    for (; lines < 5000; lines++) yield "ñu\n";
  }
  async function* entries() {
    yield { name: "mimetype", content: Buffer.from("a/b") };
    yield { name: "año/story.txt", content: story() };
    yield { name: "count.txt", content: String(lines) };
    yield { name: "empty.txt", content: [] };
  }
  const bytes = await buffer(zip(entries(), DAY));
  expect([...(await unzip(bytes))].map(([name, content]) => [name, String(content)])).toEqual([
    ["mimetype", "a/b"],
    ["año/story.txt", "ñu\n".repeat(5000)],
    ["count.txt", "5000"],
    ["empty.txt", ""],
  ]);
  expect(bytes.toString("latin1", 30, 41)).toBe("mimetypea/b");
});

test.each(["one entry", "many entries"])("a zip of %s waits for its reader, and stops when it leaves", async (kind) => {
  let [made, closed] = [0, false];
  async function* endless(wrap) {
    try {
      for (;;) yield wrap(randomBytes(50_000), made++);
    } finally {
      closed = true;
    }
  }
  const entries =
    kind === "one entry"
      ? [{ name: "a", content: endless((bytes) => bytes) }]
      : endless((content, index) => ({ name: `${index}`, content }));
  const chunks = zip(entries, DAY);
  await chunks.next();
  await setTimeout(200);
  expect(made).toBeLessThan(40);
  await chunks.return();
  expect(closed).toBe(true);
});

test.each(["in an entry", "between entries"])("a failure %s fails the zip and its progress", async (where) => {
  async function* failing(first) {
    yield first;
    throw new Error("disk on fire");
  }
  const entries =
    where === "in an entry" ? [{ name: "a", content: failing("a") }] : failing({ name: "a", content: "" });
  const chunks = readDownload(
    download(() => zip(entries, DAY)),
    where,
  );
  await expect(buffer(chunks)).rejects.toThrow("disk on fire");
  expect((await progressOf(where)).state).toBe("failed");
});

test("progress rises, and is done only when the last byte has been read", async () => {
  const seen = [await progressOf("key")];
  async function* content(advance) {
    await setTimeout(520);
    advance(3);
    await expect.poll(async () => (await progressOf("key")).percent).toBeGreaterThan(0);
    seen.push(await progressOf("key"));
    yield "text";
  }
  expect(String(await buffer(readDownload(download(content, 3), "key")))).toBe("text");
  expect([...seen, await progressOf("key")]).toEqual([
    { state: "waiting", percent: 0 },
    { state: "working", percent: 75 },
    { state: "done", percent: 100 },
  ]);
});
