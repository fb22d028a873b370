import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Formula } from "@/lib/dice/formula";
import type { Rolled } from "@/lib/dice/result";
import { rollFormula } from "@/lib/dice/roll";
import { taggedBytes } from "./canonical";
import { facesFrom, wordsFrom } from "./faces";
import type { RollRequest } from "./records";
import { vrfClaimedOutput, vrfProve, type VrfPublicKey, vrfSecretKey, vrfVerify } from "./vrf";

export interface Step {
  ledger: string;
  step: string;
  request: RollRequest;
  /** As the rules prepared it. */
  formula: Formula;
}

export function drawStep({ vrfSecret, ...step }: Step & { vrfSecret: string }): { proof: string; rolled: Rolled } {
  const { proof, output } = vrfProve(vrfSecretKey(hexToBytes(vrfSecret)), vrfInput(step));
  return { proof: bytesToHex(proof), rolled: rollFrom(output, step.formula) };
}

/** The dice that a proof stands for, or null if it is no proof of this step under this key. */
export function replayStep(key: VrfPublicKey, step: Step, proof: string): Rolled | null {
  const output = vrfVerify(key, vrfInput(step), hexToBytes(proof));
  return output && rollFrom(output, step.formula);
}

/** The dice that a proof claims, without the work of checking it. */
export function claimedDice(proof: string, formula: Formula): Rolled | null {
  const output = vrfClaimedOutput(hexToBytes(proof));
  return output && rollFrom(output, formula);
}

/** Holds nothing that the server could vary to try for other dice. */
export function vrfInput({ ledger, step, request }: Omit<Step, "formula">): Uint8Array {
  return taggedBytes("draw", { ledger, step, request });
}

function rollFrom(output: Uint8Array, formula: Formula): Rolled {
  return rollFormula(formula, facesFrom(wordsFrom(output)));
}
