import type { Part, TextValue } from "@/lib/ledger/format";
import type { RollRequest, Supplied } from "@/lib/ledger/records";
import { recordedResults } from "@/lib/ledger/results";
import type { Memory, Step } from "@/lib/rules/game/result";
import type { PreparedAction } from "@/lib/rules/game/run";
import type { Transaction } from "@/lib/server/db/client";
import { appendEntry, salted } from "@/lib/server/ledger/append";
import type { Dice } from "@/lib/server/ledger/dice";
import type { SceneTable } from "@/lib/server/scenes/open";

/** What it takes to run an action again, and to log any further step as part of the same request. */
export interface Replay extends PreparedAction {
  decisions: Memory["decisions"];
  ledger: { request: RollRequest; text: Part<TextValue>; supplied: Supplied[]; rollerId: string; rollerName: string };
}

/** Gives a step its own entry, with its own proof and audience. Returns the entry's number. */
export function logStep(
  tx: Transaction,
  { campaign, scene }: SceneTable,
  rollId: string,
  { snapshot, ledger }: Replay,
  step: Step,
  dice: Dice,
): Promise<number> {
  const { rules } = snapshot;
  const { label, formula, rolled, modifier, open, purpose } = step;
  const difficulty = step.difficulty?.value ?? null;
  const secret = step.difficulty?.secret ? { difficulty: step.difficulty.value } : null;
  const terms = { formula, modifier, difficulty: secret ? null : difficulty, secretDifficulty: secret !== null };
  const character = snapshot.figures.find(({ id }) => id === step.figure)?.name ?? null;
  return appendEntry(
    tx,
    campaign,
    { rollId, hidden: step.hidden },
    {
      kind: "roll",
      at: new Date().toISOString(),
      scene: scene.id,
      roller: ledger.rollerId,
      character: step.figure,
      call: null,
      step: label,
      request: ledger.request,
      supplied: ledger.supplied,
      rules,
      terms,
      ...(purpose && { purpose }),
      ...(open && { open }),
      formula,
      proof: dice(label, formula).proof,
      rolled,
      results: recordedResults({ rules, formula, rolled, purpose }, { ...terms, difficulty, void: open }),
    },
    {
      text: ledger.text,
      secret: salted(secret),
      names: salted({ roller: ledger.rollerName, character, scene: scene.title }),
    },
  );
}
