import { hexToBytes } from "@noble/hashes/utils.js";
import { isSignedBy } from "../head";
import { fingerprint } from "../keys";
import type { KeysRecord } from "../records";
import { vrfPublicKey } from "../vrf";
import { demand } from "./fault";
import type { History, OpenEntry, Passed } from "./history";

export function checkKeys(record: KeysRecord, entry: OpenEntry, history: History): Passed {
  const vrf = vrfPublicKey(hexToBytes(record.vrfKey));
  demand(vrf, "keys");
  const outgoing = history.keys;
  const fingerprints = { vrf: fingerprint(record.vrfKey), signing: fingerprint(record.signingKey) };
  // In force even if the handover fails, so that one fault is not reported again at every later roll.
  history.keys = { vrf, signing: record.signingKey, fingerprints };

  const head = record.previousHead;
  if (entry.seq === 0) {
    demand(head === null, "keys");
    history.report.firstKeys = fingerprints;
    return "verified";
  }
  demand(head?.ledger === history.ledger && head.size === entry.seq && head.hash === entry.prev, "keyChange");
  demand(outgoing && isSignedBy(outgoing.signing, head), "keyChange");
  history.report.keyChanges.push({ entry: entry.seq, from: outgoing.fingerprints, to: fingerprints });
  return "verified";
}
