import { type Contestant, sharesTie, termsOfRoll } from "@/lib/ledger/results";
import { sumOfModifiers } from "@/lib/rules/game/steps";
import { FORMULA_STEP } from "@/lib/rules/resolve";
import { type Amendment, type FormulaDraw, storeEvents } from "@/lib/server/rolls/stored";
import type { FormulaRoll } from "../format/dice";
import { agrees, flaw } from "../read/flaws";
import { difficultyOf, type Ledger, reasonOf } from "../read/ledger";
import type { Work } from "../work";
import { withLabels } from "./labels";
import type { DiceColumns, Placed } from "./rolls";

/** A typed or called roll, from its entry and those that changed it. The archive adds only the modifiers' names. */
export function formulaColumns({ ids, ledger, calls }: Work, roll: Placed, dice: FormulaRoll): DiceColumns {
  const { modifiers, notes, pause, bonus, costs } = ids.inData(dice);
  const { seq, record, parts } = ledger.claim(dice.entry, "roll", { rollId: roll.id });
  const terms = termsOfRoll(record);
  agrees(record.request.action.kind === "formula", "kind");
  agrees(ledger.means(seq, "scenes", record.scene, roll.sceneId), "scene");
  agrees(ledger.means(seq, "people", record.roller, roll.rollerId), "roller");
  agrees(ledger.means(seq, "characters", record.character, roll.characterId), "character");
  agrees(sumOfModifiers(modifiers) === terms.modifier, "modifiers");

  const decision = ledger.following(seq, "decision").at(-1);
  const bought = bonus?.value ?? 0;
  agrees(bought === (decision?.record.adjustment ?? 0), "bonus");
  agrees((pause !== null) === (record.open === true && !decision), "pause");

  const logged = ledger.following(seq, "amendment");
  agrees(logged.length === dice.amendments.length, "amendments");
  const amendments = logged.map(({ seq: entry, record: amended, parts: said }, index): Amendment => {
    const { gm = "", revision = null } = dice.amendments[index] ?? {};
    const gmId = ids.of("people", gm);
    agrees(ledger.means(entry, "people", amended.gm, gmId), "amendments");
    const state = {
      difficulty: difficultyOf(amended, said),
      adjustment: amended.adjustment - bought,
      void: amended.void,
    };
    return { ...state, gmId, at: amended.at, reason: reasonOf(said), revision };
  });

  const { rules, rolled, purpose } = record;
  const formula = withLabels(record.formula, parts.text?.value?.formula);
  const difficulty = difficultyOf(terms, parts);
  const draw: FormulaDraw = { rules, formula, modifiers, notes, difficulty, rolled, purpose, pause, bonus };
  const now = amendments.at(-1) ?? { difficulty, adjustment: 0, void: false };
  return {
    entrySeq: seq,
    // The throws that break a tie repeat the request of the first.
    nonce: record.step === FORMULA_STEP ? record.request.nonce : roll.id,
    callId: record.call === null ? null : (calls.get(record.call) ?? flaw("archiveNotInLedger", "call")),
    reason: reasonOf(parts),
    draw: JSON.stringify(draw),
    ...storeEvents({ costs, consequences: [] }),
    difficulty: now.difficulty,
    adjustment: now.adjustment,
    void: now.void,
    amended: amendments.length > 0,
    amendments: JSON.stringify(amendments),
    contestOutcome: record.call === null ? null : contestOutcome(ledger, record.call, seq),
    createdAt: new Date(record.at),
  };
}

function contestOutcome(ledger: Ledger, call: number, seq: number): string | null {
  const { sides = [], tie = false } = ledger.following(call, "contest").at(-1)?.record ?? {};
  const index = sides.findIndex(({ roll }) => roll === seq);
  const contestants = tie ? sides.flatMap(({ roll }) => contestant(ledger, roll) ?? []) : [];
  return sharesTie(contestants, index) ? "tie" : (sides[index]?.outcome ?? null);
}

function contestant(ledger: Ledger, seq: number): Contestant | null {
  const roll = ledger.open(seq, "roll")?.record;
  const adjustment = ledger.following(seq, "decision", "amendment").at(-1)?.record.adjustment ?? 0;
  return roll ? { roll, adjustment } : null;
}
