import { readFileSync } from "node:fs";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { describe, expect, test } from "vitest";
import { taggedBytes } from "./canonical";
import { vrfInput } from "./draw";
import { wordsFrom } from "./faces";
import type { LedgerFile, Parts } from "./format";
import { fingerprint } from "./keys";
import { commitment, sealCommitment } from "./parts";
import type { KeysRecord, RollRecord } from "./records";
import { verifyLedger, verifyLedgerBytes } from "./verify";
import { vrfPublicKey, vrfVerify } from "./vrf";

// Campaigns have ledgers like this one. If it fails, mend the code: the file must never be made again.
test("the frozen ledger of version 1 verifies", async () => {
  const report = await verifyLedgerBytes(readFileSync(new URL("cases/version-1.json", import.meta.url)));
  expect(report).toMatchObject({
    verdict: "sound",
    counts: { verified: 26, sealed: 1, notCheckable: 1 },
    head: { hash: "af6bd418f193955968e67f51647a2a75567b4295f1bdcd3abd6b8d012b855865" },
  });
});

describe("the worked example of docs/ledger.md", () => {
  const page = readFileSync(new URL("../../docs/ledger.md", import.meta.url), "utf8").replaceAll("\r\n", "\n");
  const block = (language: string) => page.split(`\`\`\`${language}\n`)[1]!.split("\n```")[0]!;
  const file: LedgerFile = JSON.parse(block("json"));

  test("is sound, with the roll that the page describes", async () => {
    const report = await verifyLedger(file);
    expect(report).toMatchObject({ verdict: "sound", counts: { verified: 2, sealed: 1 } });
    expect(report.rolls.get(1)).toMatchObject({
      rolled: { faces: [10, 7, 10, 1, 9, 6] },
      results: [{ total: 24, outcome: "success", levels: 0 }],
    });
  });

  test("shows the right values on the way", () => {
    const { ledger, entries, head } = file;
    const { vrfKey } = entries[0]!.parts.record!.value as KeysRecord;
    const { record, text } = entries[1]!.parts as Parts;
    const { step, request, proof } = record.value as RollRecord;
    const input = vrfInput({ ledger, step, request });
    const output = vrfVerify(vrfPublicKey(hexToBytes(vrfKey))!, input, hexToBytes(proof))!;
    const words = wordsFrom(output);
    const shown = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replace("\n", "\\n");

    const values = {
      'tagged("part/text", {salt, value})': shown(taggedBytes("part/text", text)),
      'commit("text"), which is request.text': commitment("text", text),
      "seal of that, which is commitments.text": sealCommitment(record.salt, request.text),
      "VRF input": shown(input),
      "VRF output": bytesToHex(output),
      "first six words": Array.from({ length: 6 }, () => words.next().value).join(" "),
      "fingerprint of vrfKey": fingerprint(vrfKey),
      "what the head's signature covers": shown(taggedBytes("head", { ledger, size: head.size, hash: head.hash })),
    };
    expect(block("text").split("\n\n")).toEqual(Object.entries(values).map((pair) => pair.join("\n")));
  });
});
