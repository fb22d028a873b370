import { expect, test } from "vitest";
import { canonicalJson } from "./canonical";
import { sampleLedger } from "./testing/sample";
import { verifyLedger, verifyLedgerBytes } from "./verify";

const sample = sampleLedger();
const text = JSON.stringify(sample);
const BOM = "\ufeff";

test.each([
  ["as exported", Buffer.from(text)],
  ["with a byte order mark", Buffer.from(BOM + text)],
  ["indented, with CRLF", Buffer.from(JSON.stringify(sample, null, "\t").replaceAll("\n", "\r\n") + "\r\n")],
  ["with its fields reordered", Buffer.from(canonicalJson(sample))],
  ["with its accents escaped", Buffer.from(text.replaceAll("é", "\\u00e9"))],
  ["as UTF-16", Buffer.from(BOM + text, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(BOM + text, "utf16le").swap16()],
  ["as UTF-16 without a mark", Buffer.from(text, "utf16le")],
])("a file saved %s gives the same report", async (_, bytes) => {
  expect(await verifyLedgerBytes(bytes)).toEqual(await verifyLedger(sample));
});

test.each([
  ["empty", "", "unreadable", "notJson"],
  ["a web page", "<!doctype html>", "unreadable", "notJson"],
  ["cut short", text.slice(0, -100), "unreadable", "notJson"],
  ["null", "null", "unreadable", "otherFormat"],
  ["other JSON", '{"error": {"code": "missing"}}', "unreadable", "otherFormat"],
  ["a newer version", '{"format": "bitacora-ledger", "version": 2}', "unreadable", "newerVersion"],
  ["a version that never was", text.replace('"version":1', '"version":0'), "altered", "malformedFile"],
  ["the format's name alone", '{"format": "bitacora-ledger"}', "altered", "malformedFile"],
  ["given a field twice", text.replace('"total":', '"total":99,"total":'), "altered", "repeatedField"],
])("a file that is %s", async (_, contents, verdict, code) => {
  const problems = [{ code, entry: null }];
  expect(await verifyLedgerBytes(Buffer.from(contents))).toMatchObject({ verdict, problems, head: null });
});
