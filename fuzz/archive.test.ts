import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { altered, contentsOf, exported, imported, inList, recordsIn } from "@/lib/server/archive/testing/archives";
import { db, writeSite } from "@/lib/server/db/client";
import { settings } from "@/lib/server/site/settings";
import { outsider } from "@/lib/server/testing/cast";
import { unzip } from "@/lib/server/testing/unzip";
import { byteChanges, noting, valueChanges, withBytesChanged, withValuesChanged } from "./testing/damage";
import { fuzz, orRefused, property, REFUSED } from "./testing/fuzz";
import { openAll } from "./testing/open-all";

// A stored archive, since one made now would have other dice and ids each time, and a seed would not repeat its find.
const archive = readFileSync("lib/server/archive/cases/version-1.zip");
const files = await unzip(archive);
const LISTS = [...files.keys()].filter((name) => name.endsWith(".jsonl")).map((name) => name.replace(".jsonl", ""));
const TABLES = "account campaign character scene post revision image call roll ledgerEntry ledgerKeys invite".split(
  " ",
);

async function stored() {
  return [await Promise.all(TABLES.map((table) => db()[table].count())), readdirSync(settings().dataFolder).sort()];
}

/** The new campaign's id, unless it is refused, in which case nothing may be left of it. */
async function importedOrRefused(bytes: Buffer) {
  const before = await stored();
  const id = await orRefused(() => imported(bytes));
  if (id === REFUSED) expect(await stored()).toEqual(before);
  return id;
}

/** Leaving keeps the home page and the queue from growing with every copy. */
const leave = (campaignId) => writeSite((tx) => tx.membership.deleteMany({ where: { campaignId } }));

const original = await imported(archive);
const contents = await contentsOf(original);
await leave(original);

fuzz(
  {
    "an archive with other bytes is refused whole, or holds the same": property(byteChanges, async (changes) => {
      const id = await importedOrRefused(withBytesChanged(archive, changes));
      if (id === REFUSED) return REFUSED;
      expect(await contentsOf(id)).toEqual(contents);
      await leave(id);
    }),

    "an archive with other values is refused whole, or opens everywhere and exports again": property(
      fc.tuple(fc.noBias(fc.constantFrom("manifest", "rolls", "rolls", "rolls", ...LISTS)), valueChanges),
      ([list, changes]) => {
        const { json, notes } = withValuesChanged(
          list === "manifest" ? JSON.parse(String(files.get("manifest.json"))) : recordsIn(files, list),
          changes,
        );
        const change =
          list === "manifest"
            ? (copy) => copy.set("manifest.json", JSON.stringify(json))
            : inList(list, (records) => records.splice(0, Infinity, ...json));
        return noting(notes, async () => {
          const id = await importedOrRefused(await altered(archive, change));
          if (id === REFUSED) return REFUSED;
          try {
            await openAll(outsider, id);
            await leave(await imported(await exported(id, outsider)));
          } finally {
            await leave(id);
          }
        });
      },
    ),
  },
  10,
);
