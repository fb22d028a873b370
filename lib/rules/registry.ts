import { termsOf, type Formula } from "@/lib/dice/formula";
import type { RuleSystem } from "./contract";
import { d20 } from "./d20/system";
import { freeform } from "./freeform/system";
import { fudge } from "./fudge/system";
import { ryf } from "./ryf/system";

export const SYSTEM_IDS = ["ryf", "d20", "fudge", "freeform"] as const;

export type SystemId = (typeof SYSTEM_IDS)[number];

/** Newest first. A version is never removed, because ledgers are replayed under the one that they name. */
const VERSIONS: Record<SystemId, readonly [RuleSystem, ...RuleSystem[]]> = {
  ryf: [ryf],
  d20: [d20],
  fudge: [fudge],
  freeform: [freeform],
};

/** The version that new rolls use. */
export function ruleSystem(id: SystemId): RuleSystem {
  return VERSIONS[id][0];
}

export function findRuleSystem(id: string, version: number): RuleSystem | undefined {
  return Object.values(VERSIONS)
    .flat()
    .find((system) => system.id === id && system.version === version);
}

/** The system to assume for a formula outside any campaign. */
export function systemForFormula({ expression }: Formula): SystemId {
  return termsOf(expression).some((term) => term.type === "trio") ? "ryf" : "freeform";
}
