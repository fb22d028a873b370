import { PART_NAMES } from "../format";
import { listedCommitment } from "../parts";
import type { EntryStatus } from "../report";
import { isOpenParts, type Link } from "../schema";
import { checkAmendment } from "./amendment";
import { checkCall } from "./call";
import { checkContest } from "./contest";
import { demand } from "./fault";
import type { History, OpenEntry, Passed } from "./history";
import { checkKeys } from "./keys";
import { checkRoll } from "./roll";

/** Checks what an entry shows, and adds it to the history. Throws a `Fault` at the first thing wrong. */
export function checkContents(link: Link, history: History, withProof: boolean): EntryStatus {
  if (Object.keys(link.parts).length === 0) {
    demand(link.seq > 0, "keys");
    return "sealed";
  }
  const entry = open(link);
  demand(entry.seq > 0 || entry.parts.record.value.kind === "keys", "keys");
  const status = checkRecord(entry, history, withProof);
  history.noteRead(entry);
  return status;
}

function open(link: Link): OpenEntry {
  const { parts, commitments } = link;
  demand(isOpenParts(parts), "malformedEntry");
  for (const name of PART_NAMES) {
    const part = parts[name];
    demand(!part || listedCommitment(name, part, parts.record.salt) === commitments[name], "commitment");
  }
  return { ...link, parts };
}

function checkRecord(entry: OpenEntry, history: History, withProof: boolean): Passed {
  const record = entry.parts.record.value;
  switch (record.kind) {
    case "keys":
      return checkKeys(record, entry, history);
    case "roll":
      return checkRoll(record, entry, history, withProof);
    case "call":
      return checkCall(record, entry, history);
    case "amendment":
    case "decision":
      return checkAmendment(record, entry, history);
    case "contest":
      return checkContest(record, entry, history);
    case "reveal":
      return history.canFollow(entry, record.target, "roll", "call") ? "verified" : "notCheckable";
  }
}
