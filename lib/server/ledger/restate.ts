import type { RollRecord } from "@/lib/ledger/records";
import { recordedResults, termsOfRoll } from "@/lib/ledger/results";
import type { Person } from "@/lib/server/accounts/viewer";
import type { Campaign, Transaction } from "@/lib/server/db/client";
import { appendEntry, readParts, salted } from "./append";

/** Why a roll's entry is being restated: a GM's amendment has a reason, and a decision has none. */
export type Cause = { kind: "amendment"; by: Person; reason: string } | { kind: "decision"; by: Person };

export interface NewState {
  /** All that is added to the dice now. */
  modifier: number;
  difficulty: number | null;
  secret: boolean;
  void: boolean;
}

/** Appends an entry that judges an earlier one's dice anew. */
export async function restate(
  tx: Transaction,
  campaign: Campaign,
  target: { rollId: string; entrySeq: number; hidden: boolean },
  state: NewState,
  cause: Cause,
): Promise<void> {
  const roll = (await readParts(tx, campaign.id, target.entrySeq)).record.value as RollRecord;
  const secret = state.secret && state.difficulty !== null ? { difficulty: state.difficulty } : null;
  const secretDifficulty = secret !== null;
  await appendEntry(
    tx,
    campaign,
    { rollId: target.rollId, hidden: target.hidden },
    {
      ...(cause.kind === "amendment" ? { kind: cause.kind, gm: cause.by.id } : { kind: cause.kind, by: cause.by.id }),
      at: new Date().toISOString(),
      roll: target.entrySeq,
      difficulty: secret ? null : state.difficulty,
      secretDifficulty,
      adjustment: state.modifier - termsOfRoll(roll).modifier,
      void: state.void,
      results: recordedResults(roll, { ...state, secretDifficulty }),
    },
    {
      secret: salted(secret),
      text: salted(cause.kind === "amendment" ? { reason: cause.reason } : null),
      names: salted({ by: cause.by.name }),
    },
  );
}
