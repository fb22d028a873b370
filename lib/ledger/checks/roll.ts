import { findRuleSystem } from "@/lib/rules/registry";
import { formulaStep, prepareFormula } from "@/lib/rules/resolve";
import { sameJson } from "../canonical";
import { claimedDice, replayStep } from "../draw";
import { sealCommitment } from "../parts";
import type { RollRecord } from "../records";
import { termsOfRoll } from "../results";
import { checkAnswer } from "./call";
import { readDifficulty } from "./difficulty";
import { demand } from "./fault";
import { type History, type OpenEntry, type Passed, weakest } from "./history";
import { checkResults } from "./results";

const RULE_STEP = /^[A-Za-z]+(\.unseen)?(\.[1-9]\d*)+$/;
const ANY_FORMULA_STEP = /^roll\.[1-9]\d*$/;

export function checkRoll(record: RollRecord, entry: OpenEntry, history: History, withProof: boolean): Passed {
  checkRequest(record, entry);
  checkFirstDraw(record, history);
  checkDice(record, history, withProof);

  const callClosed = record.call !== null && !history.canFollow(entry, record.call, "call");
  const call = record.call === null ? undefined : history.calls.get(record.call);
  if (call) checkAnswer(record, call, history);

  const terms = termsOfRoll(record);
  const difficulty = readDifficulty(terms, entry);
  // Like a void roll, an open one has totals and no outcome.
  const judged = checkResults(record.results, record, {
    ...difficulty,
    modifier: terms.modifier,
    void: record.open === true,
  });
  const status = weakest(judged, withProof ? "verified" : "unproved", callClosed ? "notCheckable" : "verified");

  const reason = entry.parts.text?.value?.reason ?? null;
  const { formula, rolled, results, supplied } = record;
  const state = { status, reason, formula, rolled, ...difficulty, adjustment: 0, void: false, results };
  const roll = { record, state };
  history.rolls.set(entry.seq, roll);
  call?.answers.set(entry.seq, roll);
  history.report.rolls.set(entry.seq, state);
  if (supplied.length > 0) history.report.serverSupplied.push({ entry: entry.seq, supplied });
  return status;
}

/** The entry's text and secret, open or closed, are the ones that went into the dice. */
function checkRequest({ request, terms, purpose, call }: RollRecord, { commitments, parts }: OpenEntry): void {
  const { salt } = parts.record;
  demand(sealCommitment(salt, request.text) === commitments.text, "request");
  demand(request.secret === null || sealCommitment(salt, request.secret) === commitments.secret, "request");
  if (request.action.kind === "rule") return demand(terms && request.secret === null, "request");
  demand(purpose === undefined || call !== null, "request");
  // A character's state may change the dice and the modifier, but never what was to be beaten.
  const asked = termsOfRoll({ request });
  demand(
    !terms || (terms.difficulty === asked.difficulty && terms.secretDifficulty === asked.secretDifficulty),
    "request",
  );
}

function isOwnStep({ request, step, call }: RollRecord, { calls }: History): boolean {
  if (request.action.kind === "rule") return RULE_STEP.test(step);
  const attempt = call === null ? 1 : calls.get(call)?.attempt;
  return attempt ? step === formulaStep(attempt) : ANY_FORMULA_STEP.test(step);
}

function checkFirstDraw(record: RollRecord, history: History): void {
  const { request, step } = record;
  const { draws } = history;
  // A label of the server's choosing would be a free reroll.
  demand(isOwnStep(record, history), "step");
  const earlier = draws.get(request.nonce) ?? [];
  for (const other of earlier) {
    demand(sameJson(other.request, request), "nonceReused");
    demand(other.step !== step, "drawnTwice");
  }
  draws.set(request.nonce, [...earlier, record]);
}

function checkDice(record: RollRecord, { ledger, keys }: History, withProof: boolean): void {
  const { rules, request, step, proof } = record;
  demand(findRuleSystem(rules.system, rules.version), "unknownRules");
  const options = request.action.kind === "formula" ? request.action.options : { plainDice: false };
  const formula = prepareFormula(rules, termsOfRoll(record).formula, options);
  demand(sameJson(formula, record.formula), "formula");

  const rolled = withProof
    ? keys && replayStep(keys.vrf, { ledger, step, request, formula }, proof)
    : claimedDice(proof, formula);
  demand(rolled, "proof");
  demand(sameJson(rolled, record.rolled), "faces");
}
