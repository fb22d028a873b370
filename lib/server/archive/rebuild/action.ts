import { sameJson } from "@/lib/ledger/canonical";
import { commitment } from "@/lib/ledger/parts";
import type { RollRequest } from "@/lib/ledger/records";
import { termsOfRoll } from "@/lib/ledger/results";
import { invalid } from "@/lib/refusal";
import type { Step } from "@/lib/rules/game/result";
import { sumOfModifiers } from "@/lib/rules/game/steps";
import { findRuleSystem } from "@/lib/rules/registry";
import { judgeRoll } from "@/lib/rules/resolve";
import type { Replay } from "@/lib/server/game/steps";
import { type ActionDraw, type Amendment, storeEvents } from "@/lib/server/rolls/stored";
import type { ActionRoll } from "../format/dice";
import type { StepRecord } from "../format/game";
import { agrees } from "../read/flaws";
import { difficultyOf, type Ledger, type Logged } from "../read/ledger";
import type { Work } from "../work";
import type { DiceColumns, Placed } from "./rolls";

/** An action. The archive has its words and its events; each step's dice, total and outcome come from the ledger. */
export function actionColumns(
  { ids, ledger, names }: Work,
  roll: Placed,
  archived: ActionRoll,
): DiceColumns & { replay: Replay } {
  const { nonce, choices, textSalt, supplied } = archived;
  const dice = ids.inData(archived);
  const { rules } = dice.world;
  if (!findRuleSystem(rules.system, rules.version)) invalid("archiveNewer");
  for (const { ownerId } of archived.world.figures) ids.of("people", ownerId);
  const text = { salt: textSalt, value: { reason: "" } };
  const action = { kind: "rule", name: dice.request.action, choices } as const;
  const request: RollRequest = { nonce, action, text: commitment("text", text), secret: null };

  const logged = new Map<string, Logged<"roll">>();
  const entries: ActionDraw["entries"] = {};
  const steps = dice.result.steps.map((step) => {
    const entry = ledger.claim(dice.entries[step.label] ?? -1, "roll", { rollId: roll.id, hidden: step.hidden });
    const { seq, record } = entry;
    agrees(record.step === step.label && sameJson(record.request, request), "steps");
    agrees(ledger.means(seq, "scenes", record.scene, roll.sceneId), "scene");
    agrees(ledger.means(seq, "people", record.roller, roll.rollerId), "roller");
    agrees(ledger.means(seq, "characters", record.character, step.figure), "figure");
    logged.set(step.label, entry);
    return withDice(step, entry, statesOf(ledger, entry).slice(-1));
  });
  for (const [label, { seq }] of [...logged].sort(([, one], [, other]) => one.seq - other.seq)) entries[label] = seq;

  function asItOnceWas(step: StepRecord): Step {
    const entry = logged.get(step.label);
    agrees(entry, "amendments");
    return withDice(step, entry, statesOf(ledger, entry));
  }
  const amendments = dice.amendments.map(({ step, ...amendment }, index): Amendment => {
    const { revision, at, reason, difficulty, adjustment } = amendment;
    return {
      ...{ revision, at, reason, difficulty, adjustment, void: amendment.void },
      gmId: ids.of("people", archived.amendments[index]?.gm ?? ""),
      ...(step && { step: { ...step, before: asItOnceWas(step.before), after: asItOnceWas(step.after) } }),
    };
  });
  const voided = amendments.at(-1)?.void ?? false;
  for (const entry of logged.values()) agrees(statesOf(ledger, entry).at(-1)?.void === voided, "void");

  const draw: ActionDraw = { rules, result: { ...dice.result, steps }, amendments: dice.adjustments, entries };
  const { rollerId } = roll;
  return {
    entrySeq: Object.values(entries)[0] ?? null,
    nonce,
    action: action.name,
    reason: dice.title,
    quiet: dice.result.quiet,
    draw: JSON.stringify(draw),
    ...storeEvents(dice.result),
    void: voided,
    amended: amendments.length > 0,
    amendments: JSON.stringify(amendments),
    createdAt: new Date(dice.createdAt),
    replay: {
      snapshot: dice.world as unknown as Replay["snapshot"],
      request: dice.request as Replay["request"],
      decisions: dice.decisions,
      ledger: { request, text, supplied, rollerId, rollerName: names.get(rollerId) ?? "" },
    },
  };
}

interface State {
  modifier: number;
  difficulty: number | null;
  void: boolean;
}

/** What a step has been judged under, oldest first. */
function statesOf(ledger: Ledger, { seq, record, parts }: Logged<"roll">): State[] {
  const terms = termsOfRoll(record);
  const later = ledger.following(seq, "amendment", "decision").map((entry) => ({
    modifier: terms.modifier + entry.record.adjustment,
    difficulty: difficultyOf(entry.record, entry.parts),
    void: entry.record.void,
  }));
  return [{ modifier: terms.modifier, difficulty: difficultyOf(terms, parts), void: false }, ...later];
}

function withDice(step: StepRecord, { record }: Logged<"roll">, states: State[]): Step {
  const { rules, formula, rolled, purpose } = record;
  const modifier = sumOfModifiers(step.modifiers);
  const difficulty = step.difficulty?.value ?? null;
  const [judged] = judgeRoll(rules, formula, rolled, { modifier, difficulty, purpose });
  agrees(judged && states.some((state) => state.modifier === modifier && state.difficulty === difficulty), step.label);
  return { ...step, formula, rolled, purpose, modifier, ...judged };
}
