import type { Rolled } from "@/lib/dice/result";
import type { Result } from "@/lib/ledger/records";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadNames } from "@/lib/server/campaigns/names";
import type { Roll } from "@/lib/server/db/client";
import { placeView, type PlaceView } from "@/lib/server/scenes/views";
import { openRoll } from "./open";
import { isAction, readDraw } from "./stored";
import { rollMentions, rollView, type RollView } from "./views";

/** What a card shows of one entry of the ledger, for a verifier to compare with it. */
export interface ShownEntry {
  entry: number;
  reason: string;
  /** Null while it is face down. */
  rolled: Rolled | null;
  difficulty: number | null;
  void: boolean;
  /** An outcome is left out where a rule that the ledger does not know has the last word. */
  results: (Pick<Result, "total"> & Partial<Pick<Result, "outcome">>)[];
}

export interface RollPage extends PlaceView {
  roll: RollView;
  entries: ShownEntry[];
}

export async function getRoll(viewer: Viewer, id: string): Promise<RollPage> {
  const { roll, ...table } = await openRoll(viewer, id);
  const view = rollView(table.seat, roll, await loadNames([rollMentions(roll)], table.campaign));
  return { ...(await placeView(table)), roll: view, entries: shownEntries(roll, view) };
}

export function shownEntries(roll: Roll, view: RollView): ShownEntry[] {
  const draw = readDraw(roll);
  if (!isAction(draw)) {
    const { reason, rolled, difficulty, results } = view;
    const outcomes = results.map(({ total, outcome }) => (view.pause ? { total } : { total, outcome }));
    return roll.entrySeq === null
      ? []
      : [{ entry: roll.entrySeq, reason, rolled, difficulty, void: view.void, results: outcomes }];
  }
  return (view.action?.steps ?? []).flatMap(({ label, rolled, difficulty, total, outcome, open }) => {
    const entry = draw.entries[label];
    const overruled = draw.result.steps.some((step) => step.label === label && step.ruling !== null);
    const results = [open || view.void || overruled ? { total } : { total, outcome }];
    return entry === undefined
      ? []
      : [{ entry, reason: "", rolled, difficulty: difficulty?.value ?? null, void: view.void, results }];
  });
}
