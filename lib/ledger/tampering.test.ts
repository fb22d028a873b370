// What someone without the keys can do to an exported file.
import { expect, test } from "vitest";
import type { Entry } from "./format";
import { sampleLedger } from "./testing/sample";
import { verifyLedger } from "./verify";

type Path = string[];
type Json = Record<string, unknown>;

const sample = sampleLedger();
const sampleText = JSON.stringify(sample);

function* walk(value: unknown, path: Path = []): Generator<[Path, unknown]> {
  yield [path, value];
  if (typeof value !== "object" || value === null) return;
  for (const [key, child] of Object.entries(value)) yield* walk(child, [...path, key]);
}

const nodes = [...walk(sample)];
const leaves = nodes.filter(([, value]) => typeof value !== "object" || value === null);
const objects = nodes.filter(([, value]) => typeof value === "object" && value !== null && !Array.isArray(value));

/** Proofs are left out for speed: hashes and the signature must catch all of this without them. */
async function verdictAfter(path: Path, change: (target: Json) => unknown): Promise<string> {
  const file: Json = JSON.parse(sampleText);
  change(path.reduce((parent, key) => parent[key] as Json, file));
  return (await verifyLedger(file, { only: [] })).verdict;
}

/** Another value of the same shape, so that it takes more than the schema to notice. */
function nudged(value: unknown): unknown {
  if (typeof value === "string") return value.slice(0, -1) + (value.endsWith("0") ? "1" : "0");
  if (typeof value === "number") return value + 1;
  return value === null ? 0 : !value;
}

test("the untouched sample is sound", async () => {
  expect(await verdictAfter([], () => {})).toBe("sound");
});

test("changing any value fails", async () => {
  for (const [path, value] of leaves) {
    const verdict = await verdictAfter(path.slice(0, -1), (parent) => (parent[path.at(-1)!] = nudged(value)));
    expect(verdict, path.join(".")).toBe(["format", "version"].includes(path[0]!) ? "unreadable" : "altered");
  }
});

test.each(["note", "__proto__"])("adding the field %s anywhere fails", async (name) => {
  for (const [path] of objects) {
    const add = (target: Json) => Object.defineProperty(target, name, { value: "x", enumerable: true });
    expect(await verdictAfter(path, add), path.join(".")).toBe("altered");
  }
});

test("removing any field fails, unless that closes a part", async () => {
  for (const [path, object] of objects) {
    if (path.at(-1) === "parts") continue;
    for (const name of Object.keys(object as Json)) {
      const verdict = await verdictAfter(path, (target) => Reflect.deleteProperty(target, name));
      expect(verdict, [...path, name].join(".")).toBe(name === "format" ? "unreadable" : "altered");
    }
  }
});

const rearrangements: Record<string, (entries: Entry[], index: number) => Entry[]> = {
  dropping: (entries, index) => entries.toSpliced(index, 1),
  repeating: (entries, index) => entries.toSpliced(index, 0, entries[index]!),
  swapping: (entries, index) => entries.with(index, entries.at(index - 1)!).with(index - 1, entries[index]!),
  "cutting off from": (entries, index) => entries.slice(0, index),
};

test.each(Object.entries(rearrangements))("%s any entry fails, renumbered or not", async (_, rearrange) => {
  for (const index of sample.entries.keys()) {
    const moved = rearrange(sample.entries, index);
    for (const entries of [moved, moved.map((entry, seq) => ({ ...entry, seq }))]) {
      expect((await verifyLedger({ ...sample, entries }, { only: [] })).verdict).toBe("altered");
    }
  }
});

test("a changed reason is one problem, at its entry", async () => {
  const { problems, counts } = await verifyLedger(JSON.parse(sampleText.replace("Climb the mast", "Tie a knot")));
  expect(problems).toEqual([{ code: "commitment", entry: 1 }]);
  expect(counts.failed).toBe(1);
});

test("sealing the first keys fails", async () => {
  expect(await verdictAfter(["entries", "0"], (entry) => (entry.parts = {}))).toBe("altered");
});

test.each(["1e999", "[".repeat(50_000) + "]".repeat(50_000)])(
  "an outlandish value is a problem (%#)",
  async (value) => {
    const file: unknown = JSON.parse(sampleText.replace('"stopped":false', `"stopped":${value}`));
    expect((await verifyLedger(file)).problems).toEqual([{ code: "malformedEntry", entry: 1 }]);
  },
);
