import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { db, lockCampaign } from "@/lib/server/db/client";
import { settings } from "@/lib/server/site/settings";
import { guest, outsider } from "@/lib/server/testing/cast";
import { translatorFor } from "@/messages";
import { refusalMessage } from "@/messages/translate";
import { IMPORTING, sweepImports } from "./discard";
import { importArchive } from "./import";
import { altered, exported, imported, inList, inManifest } from "./testing/archives";
import { playSaga } from "./testing/saga";

const saga = await playSaga();
const archive = await exported(saga.campaignId);
const NOBODY = "z".repeat(20);
const TABLES =
  "account campaign character sheetRevision scene post revision privateNote replacedNote image imageUse call roll replay ledgerEntry ledgerKeys invite membership";

async function stored() {
  const counts = await Promise.all(TABLES.split(" ").map((table) => db()[table].count()));
  return [counts, readdirSync(settings().dataFolder).sort()];
}

async function expectRefused(attempt: () => Promise<unknown>, message: RegExp) {
  const before = await stored();
  const error = await attempt().then(
    () => expect.fail("It was imported"),
    (refusal) => refusal,
  );
  if (!error.kind) throw error;
  expect(refusalMessage(error, translatorFor("en"))).toMatch(message);
  expect(await stored()).toEqual(before);
}

const inLedger = (change) => (files) => files.set("ledger.json", change(String(files.get("ledger.json"))));
const attack = (rolls) => rolls.find(({ id }) => id === saga.attack).dice;
const image = `images/${saga.map}.webp`;
const DISAGREES = (what) => new RegExp(`does not agree with the ledger \\(${what}`);

const ALTERATIONS = {
  "no manifest": [(files) => files.delete("manifest.json"), /not a campaign’s archive/],
  "another program's manifest": [(files) => files.set("manifest.json", '{"name":"app"}'), /not a campaign’s archive/],
  "a newer version": [inManifest((manifest) => Object.assign(manifest, { version: 2, campaign: 0 })), /newer Bitácora/],
  "an unknown game": [inManifest(({ campaign }) => (campaign.system = "other")), /newer Bitácora/],
  "a date in the year 0": [
    inManifest(({ campaign }) => (campaign.createdAt = "0000-01-01T00:00:00.000Z")),
    /createdAt/,
  ],
  "an impossible house rule": [
    inManifest(({ campaign }) => (campaign.houseRules = { x: 1 })),
    /manifest.json is not valid/,
  ],
  "a stray comma": [(files) => files.set("manifest.json", '{\n"a": 1,\n}'), /^manifest.json is not valid \(JSON/],
  "a reformatted ledger": [inLedger((text) => JSON.stringify(JSON.parse(text), null, 2)), /one entry on each line/],
  "a missing list": [(files) => files.delete("posts.jsonl"), /lacks posts.jsonl/],
  "a missing image": [(files) => files.delete(image), /lacks images\//],
  "an extra file": [(files) => files.set("run.sh", "x"), /holds run.sh/],
  "a list cut short": [(files) => files.set("posts.jsonl", ""), /posts.jsonl should hold 5 records/],
  "a broken line": [(files) => files.set("scenes.jsonl", "\n{oops"), /Line 2 of scenes.jsonl is not valid \(JSON\)/],
  "another encoding": [(files) => files.set("people.jsonl", Buffer.from("ñ", "latin1")), /people.jsonl is damaged/],
  "endless nesting": [(files) => files.set("rolls.jsonl", "[".repeat(100_000)), /Line 1 of rolls.jsonl is too large/],
  "an endless line": [
    (files) => files.set("posts.jsonl", "a".repeat(34_000_000)),
    /Line 1 of posts.jsonl is too large/,
  ],
  "a wrong value": [inList("posts", (posts) => (posts[1].held = "no")), /Line 2 of posts.jsonl is not valid \(held\)/],
  "a text over the limit": [
    inList("posts", (posts) => (posts[1].revisions[0].text = "a".repeat(50_001))),
    /Line 2 .*\(text\)/,
  ],
  "a bad sheet": [inList("characters", ([one]) => (one.sheet.hitPoints = "many")), /\(sheet.hitPoints\)/],
  "a character with no history": [inList("sheets", (sheets) => sheets.splice(0)), /rebuilt from sheets.jsonl/],
  "an unknown author": [inList("posts", (posts) => (posts[2].author = NOBODY)), /Line 3 of posts.jsonl names z+,/],
  "an unknown recipient": [inList("posts", ([post]) => (post.audience = [NOBODY])), /names z+,/],
  "a scene as a post": [inList("rolls", ([roll]) => (roll.post = roll.scene)), /Line 1 of rolls.jsonl names/],
  "a repeated id": [inList("posts", (posts) => posts.push(posts[0])), /Line 6 of posts.jsonl repeats/],
  "a repeated place": [inList("posts", ([one, other]) => (other.place = one.place)), /repeats .*\(place\)/],
  "a page as an image": [(files) => files.set(image, "<svg onload='alert(1)'/>"), /not an image/],
  "other dice": [inLedger((text) => text.replace('"faces":[', '"faces":[20,')), /fails its check at entry 1,/],
  "a shortened ledger": [inLedger((text) => text.replace(/,\n.*\n\]\}/, "\n]}")), /not the one that was signed/],
  "a roll left out": [inList("rolls", (rolls) => rolls.splice(1, 1)), /belongs to none/],
  "a roll shown twice": [
    inList("rolls", (rolls) => rolls.push({ ...rolls[1], id: NOBODY, place: 999 })),
    DISAGREES("entry"),
  ],
  "a roll with no entry": [inList("rolls", ([roll]) => (roll.dice.entry = 9999)), DISAGREES("entry")],
  "another's roll": [inList("rolls", ([roll]) => (roll.character = saga.tomas)), DISAGREES("character")],
  "another roller": [inList("rolls", ([one, other]) => (one.roller = other.roller)), DISAGREES("roller")],
  "a larger bonus": [inList("rolls", ([roll]) => roll.dice.bonus.value++), DISAGREES("bonus")],
  "a further modifier": [inList("rolls", ([{ dice }]) => dice.modifiers.push(dice.bonus)), DISAGREES("modifiers")],
  "an amendment left out": [inList("rolls", ([roll]) => roll.dice.amendments.pop()), DISAGREES("amendments")],
  "an easier attack": [
    inList("rolls", (rolls) => attack(rolls).result.steps[0].difficulty.value--),
    DISAGREES("attack"),
  ],
  "a step left out": [inList("rolls", (rolls) => attack(rolls).result.steps.pop()), /has been altered/],
  "a void action": [inList("rolls", (rolls) => (attack(rolls).amendments[0].void = true)), DISAGREES("void")],
  "another call": [inList("calls", ([call]) => (call.sides[0].modifier = 5)), DISAGREES("sides")],
  "an amendment sealed away": [
    (files) => {
      inLedger((text) => text.replace(/"parts":\{"record":\{[^\n]*?"kind":"amendment".*\},$/m, '"parts":{}},'))(files);
      inList("rolls", ([roll]) => roll.dice.amendments.pop())(files);
    },
    /belongs to none/,
  ],
  "events that do not fold": [
    inList("rolls", (rolls) => attack(rolls).result.costs.push({ figure: null, change: { type: "fight.unheardOf" } })),
    /cannot be rebuilt from rolls.jsonl/,
  ],
};

test.each(Object.entries(ALTERATIONS))("an archive with %s is refused whole", async (_, [change, message]) => {
  const bytes = await altered(archive, change);
  await expectRefused(() => imported(bytes), message);
});

/** The archive with one field of a file's entry in the zip's directory changed. */
function withField(name: string, offset: number, value: number) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(value, bytes.lastIndexOf(name) - 46 + offset);
  return bytes;
}

test.each([
  ["is empty", Buffer.alloc(0), /not a zip/],
  ["is cut short", archive.subarray(0, -100), /not a zip/],
  ["fails its checksum", withField("posts.jsonl", 16, 1), /posts.jsonl is damaged/],
  ["unpacks to more than it says", withField("posts.jsonl", 24, 10), /posts.jsonl is damaged/],
  ["unpacks to more than the limit", withField("posts.jsonl", 24, 501 * 2 ** 20), /limit of 500 MB/],
  ["has a password", withField("posts.jsonl", 8, 0x80001), /has a password/],
])("a zip that %s is refused", (_, bytes, message) => expectRefused(() => imported(bytes), message));

test("an upload is cut off at the limit", async () => {
  async function* oversized() {
    yield archive;
    yield new Uint8Array(500 * 2 ** 20);
  }
  await expectRefused(() => importArchive(outsider, oversized()), /limit of 500 MB/);
});

test("a guest cannot import", () => expectRefused(() => imported(archive, guest), /sign in/));

test("what a stopped process left half imported is swept away, once it has been still for long", async () => {
  const before = await stored();
  const id = await imported(archive);
  const leave = (minutesAgo) =>
    lockCampaign(id, async (tx) => {
      await tx.membership.deleteMany({ where: { campaignId: id } });
      await tx.invite.deleteMany({ where: { campaignId: id } });
      const resumedAt = new Date(Date.now() - minutesAgo * 60_000);
      await tx.campaign.update({ where: { id }, data: { state: IMPORTING, resumedAt } });
    });
  await leave(1);
  await sweepImports.run();
  expect(await db().campaign.count({ where: { id } })).toBe(1);
  await leave(60);
  await sweepImports.run();
  expect(await stored()).toEqual(before);
});

test("a zip made by a method that cannot be read is refused as that, and not as damaged", async () => {
  const DEFLATE64 = 9;
  const bytes = Buffer.from(archive);
  bytes.writeUInt16LE(DEFLATE64, bytes.lastIndexOf("PK\x01\x02") + 10);
  await expectRefused(() => imported(bytes), /usual method, Deflate/);
});
