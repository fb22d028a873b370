import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { withoutText } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import { FORMULA_STEP, prepareFormula, type Rules } from "@/lib/rules/resolve";
import { drawStep } from "../draw";
import { chainEntry, disclose } from "../entry";
import { ledgerFile } from "../file";
import {
  type Entry,
  type LedgerFile,
  type Part,
  PART_NAMES,
  type PartName,
  type Parts,
  type SignedHead,
} from "../format";
import { signHead } from "../head";
import { publicKeys, type SecretKeys } from "../keys";
import { commitment } from "../parts";
import type { AmendmentRecord, LedgerRecord, RollRecord, RollRequest, Supplied } from "../records";
import { contestOutcome, recordedResults, termsOfRoll } from "../results";

export const RYF: Rules = { system: "ryf", version: 1, settings: {} };

interface Stakes {
  difficulty?: number;
  secret?: boolean;
}

interface RollPlan extends Stakes {
  modifier?: number;
  character?: string;
  reason?: string;
  nonce?: string;
  step?: string;
  supplied?: Supplied[];
  rules?: Rules;
  plainDice?: boolean;
}

/** Writes honest ledgers the way the server does. The same calls on the same id always give the same bytes. */
export class LedgerBuilder {
  readonly entries: Entry[] = [];
  secrets: SecretKeys;
  private drawn = 0;
  private readonly typedSides = new Map<number, Record<string, string>>();

  constructor(readonly ledger = "ledger-1") {
    this.secrets = this.publishKeys(null);
  }

  changeKeys(): number {
    this.secrets = this.publishKeys(this.head());
    return this.entries.length - 1;
  }

  roll(typed: string, plan: RollPlan = {}): number {
    return this.draw(typed, plan, this.secretPart(plan), null);
  }

  /** `sides` gives each character's formula. */
  call(sides: Record<string, string>, plan: Stakes & { opposed?: boolean; modifier?: number } = {}): number {
    const seq = this.append(
      {
        kind: "call",
        at: this.now(),
        scene: "scene-1",
        gm: "gm-1",
        opposed: plan.opposed ?? false,
        ...statedDifficulty(plan),
        sides: Object.entries(sides).map(([character, typed]) => ({
          character,
          formula: withoutText(parseFormula(typed)),
          modifier: plan.modifier ?? 0,
        })),
      },
      { secret: this.secretPart(plan), text: this.part({ reason: "The deck lurches" }) },
    );
    this.typedSides.set(seq, sides);
    return seq;
  }

  answer(call: number, character: string): number {
    const { sides, difficulty, secretDifficulty } = this.record(call, "call");
    const secret = secretDifficulty ? this.parts(call).secret : this.part(null);
    const { modifier } = sides.find((side) => side.character === character)!;
    const plan = { character, modifier, difficulty: secret.value?.difficulty ?? difficulty ?? undefined };
    return this.draw(this.typedSides.get(call)![character]!, { ...plan, secret: secretDifficulty }, secret, call);
  }

  amend(roll: number, plan: Stakes & { adjustment?: number; void?: boolean }): number {
    const record = this.record(roll, "roll");
    const state = { ...statedDifficulty(plan), adjustment: plan.adjustment ?? 0, void: plan.void ?? false };
    const modifier = termsOfRoll(record).modifier + state.adjustment;
    const results = recordedResults(record, { ...state, modifier, difficulty: plan.difficulty ?? null });
    return this.append(
      { kind: "amendment", at: this.now(), roll, gm: "gm-1", ...state, results },
      { secret: this.secretPart(plan), text: this.part({ reason: "The rope is wet" }) },
    );
  }

  contest(call: number): number {
    const records = this.entries.map(({ seq }) => this.parts(seq).record.value);
    const sides = records.flatMap((record, seq) => {
      if (record.kind !== "roll" || record.call !== call) return [];
      const amended = records.findLast(
        (later): later is AmendmentRecord => later.kind === "amendment" && later.roll === seq,
      );
      return amended?.void ? [] : [{ seq, roll: record, adjustment: amended?.adjustment ?? 0 }];
    });
    const { outcomes, tie } = contestOutcome(sides);
    const outcomesBySide = sides.map(({ seq }, index) => ({ roll: seq, outcome: outcomes[index]! }));
    return this.append({ kind: "contest", at: this.now(), call, sides: outcomesBySide, tie });
  }

  reveal(target: number, what: "roll" | "difficulty"): number {
    return this.append({ kind: "reveal", at: this.now(), target, gm: "gm-1", what });
  }

  head(): SignedHead {
    const { ledger, entries } = this;
    return signHead(this.secrets.signingSecret, { ledger, size: entries.length, hash: entries.at(-1)!.hash });
  }

  /** `open` names the parts that the reader sees of some entries. The others are wholly open. */
  file(open: Record<number, readonly PartName[]> = {}): LedgerFile {
    const entries = this.entries.map((entry) => disclose(entry, open[entry.seq] ?? PART_NAMES));
    return ledgerFile(this.ledger, entries, this.head());
  }

  parts(seq: number): Parts {
    return this.entries[seq]!.parts as Parts;
  }

  record<Kind extends LedgerRecord["kind"]>(seq: number, kind: Kind): Extract<LedgerRecord, { kind: Kind }> {
    const record = this.parts(seq).record.value;
    if (record.kind !== kind) throw new Error(`Entry ${seq} is a ${record.kind}, not a ${kind}`);
    return record as Extract<LedgerRecord, { kind: Kind }>;
  }

  append(record: LedgerRecord, parts: Partial<Parts> = {}): number {
    const unused = { secret: this.part(null), text: this.part(null), names: this.part(null) };
    const previous = this.entries.at(-1) ?? null;
    return this.entries.push(chainEntry(this.ledger, previous, { record: this.part(record), ...unused, ...parts })) - 1;
  }

  private draw(typed: string, plan: RollPlan, secret: Parts["secret"], call: number | null): number {
    const { rules = RYF, modifier = 0, step = FORMULA_STEP, character = "character-1", plainDice = false } = plan;
    const { difficulty, secretDifficulty } = statedDifficulty(plan);
    const text = this.part({ reason: plan.reason ?? "Climb the mast", formula: typed });
    const request: RollRequest = {
      nonce: plan.nonce ?? this.randomHex(16),
      action: {
        kind: "formula",
        formula: withoutText(parseFormula(typed)),
        modifier,
        difficulty,
        options: { plainDice },
      },
      text: commitment("text", text),
      secret: secretDifficulty ? commitment("secret", secret) : null,
    };
    const formula = prepareFormula(rules, termsOfRoll({ request }).formula, { plainDice });
    const { proof, rolled } = drawStep({
      vrfSecret: this.secrets.vrfSecret,
      ledger: this.ledger,
      step,
      request,
      formula,
    });
    const terms = { modifier, difficulty: plan.difficulty ?? null, secretDifficulty, void: false };
    const record: RollRecord = {
      kind: "roll",
      at: this.now(),
      scene: "scene-1",
      roller: "account-1",
      character,
      call,
      step,
      request,
      supplied: plan.supplied ?? [],
      rules,
      formula,
      proof,
      rolled,
      results: recordedResults({ rules, formula, rolled }, terms),
    };
    return this.append(record, {
      secret,
      text,
      names: this.part({ roller: "Inés", character: "Mara", scene: "La tormenta" }),
    });
  }

  private publishKeys(previousHead: SignedHead | null): SecretKeys {
    const secrets = { vrfSecret: this.randomHex(32), signingSecret: this.randomHex(32) };
    this.append({ kind: "keys", at: this.now(), ...publicKeys(secrets), previousHead });
    return secrets;
  }

  private secretPart({ secret, difficulty }: Stakes): Parts["secret"] {
    return this.part(secret && difficulty !== undefined ? { difficulty } : null);
  }

  private part<T>(value: T): Part<T> {
    return { salt: this.randomHex(16), value };
  }

  private randomHex(bytes: number): string {
    return bytesToHex(sha256(utf8ToBytes(`${this.ledger} ${this.drawn++}`)).subarray(0, bytes));
  }

  private now(): string {
    return new Date(Date.UTC(2026, 0, 1, 12, this.entries.length)).toISOString();
  }
}

function statedDifficulty({ difficulty, secret = false }: Stakes): {
  difficulty: number | null;
  secretDifficulty: boolean;
} {
  return { difficulty: secret ? null : (difficulty ?? null), secretDifficulty: secret };
}
