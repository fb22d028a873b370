// The shapes of format.ts and records.ts. They only judge: hashes are taken over the values as the file has them.
import { z } from "zod";
import { formulaSchema } from "@/lib/dice/formula-schema";
import { type Entry, LEDGER_FORMAT, LEDGER_VERSION, type LedgerFile, type Parts } from "./format";

const hex = (bytes: number) => z.string().regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`));
const hash = hex(32);
const key = hex(32);
const id = z.string().min(1);
const seq = z.int().nonnegative();
const at = z.iso.datetime();
const difficulty = z.int().nullable();
const outcome = z.enum(["fumble", "failure", "success", "critical"]).nullable();
const results = z.array(z.strictObject({ total: z.int(), outcome, levels: z.int().nullable() }));
const head = z.strictObject({ ledger: id, size: z.int().positive(), hash, signature: hex(64) });

const action = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("formula"),
    formula: formulaSchema,
    modifier: z.int(),
    difficulty,
    options: z.strictObject({ plainDice: z.boolean() }),
  }),
  z.strictObject({ kind: z.literal("rule"), name: id, choices: hash }),
]);

const newState = {
  at,
  roll: seq,
  difficulty,
  secretDifficulty: z.boolean(),
  adjustment: z.int(),
  void: z.boolean(),
  results,
};

const record = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("keys"), at, vrfKey: key, signingKey: key, previousHead: head.nullable() }),
  z.strictObject({
    kind: z.literal("roll"),
    at,
    scene: id,
    roller: id,
    character: id.nullable(),
    call: seq.nullable(),
    step: id,
    request: z.strictObject({ nonce: id, action, text: hash, secret: hash.nullable() }),
    supplied: z.array(z.enum(["nonce", "salt"])),
    rules: z.strictObject({
      system: id,
      version: z.int(),
      settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
    }),
    terms: z
      .strictObject({ formula: formulaSchema, modifier: z.int(), difficulty, secretDifficulty: z.boolean() })
      .optional(),
    purpose: id.optional(),
    open: z.literal(true).optional(),
    // These two must equal what the verifier works out for itself, which is stricter than any shape.
    formula: z.object({}),
    rolled: z.object({}),
    proof: hex(80),
    results,
  }),
  z.strictObject({
    kind: z.literal("call"),
    at,
    scene: id,
    gm: id,
    opposed: z.boolean(),
    difficulty,
    secretDifficulty: z.boolean(),
    sides: z.array(
      z.strictObject({ character: id, formula: formulaSchema, modifier: z.int(), purpose: id.optional() }),
    ),
    repeats: seq.optional(),
  }),
  z.strictObject({ kind: z.literal("amendment"), gm: id, ...newState }),
  z.strictObject({ kind: z.literal("decision"), by: id, ...newState }),
  z.strictObject({
    kind: z.literal("contest"),
    at,
    call: seq,
    sides: z.array(z.strictObject({ roll: seq, outcome })),
    tie: z.boolean(),
  }),
  z.strictObject({ kind: z.literal("reveal"), at, target: seq, gm: id, what: z.enum(["roll", "difficulty"]) }),
]);

const part = (value: z.ZodType) => z.strictObject({ salt: hex(16), value });

const openParts = z.strictObject({
  record: part(record),
  secret: part(z.strictObject({ difficulty: z.int() }).nullable()).optional(),
  text: part(z.strictObject({ reason: z.string(), formula: z.string().optional() }).nullable()).optional(),
  names: part(z.record(z.string(), z.string().nullable()).nullable()).optional(),
});

const entry = z.strictObject({
  seq,
  prev: hash.nullable(),
  commitments: z.strictObject({ record: hash, secret: hash, text: hash, names: hash }),
  hash,
  parts: z.record(z.string(), z.unknown()),
});

const envelope = z.strictObject({
  format: z.literal(LEDGER_FORMAT),
  version: z.literal(LEDGER_VERSION),
  ledger: id,
  entries: z.array(z.unknown()),
  head,
});

/** A file whose entries are yet to be looked at. Taking them one by one lets a fault be placed, and saves memory. */
export type Envelope = Omit<LedgerFile, "entries"> & { entries: unknown[] };

/** An entry whose parts are yet to be looked at. */
export type Link = Omit<Entry, "parts"> & { parts: object };

export type OpenParts = Pick<Parts, "record"> & Partial<Parts>;

export function isEnvelope(value: unknown): value is Envelope {
  return envelope.safeParse(value).success;
}

export function isLink(value: unknown): value is Link {
  return entry.safeParse(value).success;
}

export function isOpenParts(value: unknown): value is OpenParts {
  return openParts.safeParse(value).success;
}
