// A roll's record says where its card stands and who sees it. What the card shows is read from the ledger.
import { z } from "zod";
import { events, modifier, pause, phrase, request, result, step, world } from "./game";
import { audience, flag, id, index, name, paragraphs, text, time, whole } from "./values";

const revision = index.nullable();

/** A typed or called roll. */
const formulaRoll = z.object({
  kind: z.literal("formula"),
  entry: index,
  /** These add up to the ledger's modifier. */
  modifiers: z.array(modifier),
  notes: z.array(phrase),
  pause: pause.nullable(),
  /** Bought at the pause, for the `costs`. */
  bonus: modifier.nullable(),
  costs: events,
  /** One for each of its amendments in the ledger. */
  amendments: z.array(z.object({ gm: id, revision })),
});

const actionAmendment = z.object({
  gm: id,
  revision,
  at: time,
  reason: paragraphs,
  difficulty: whole.nullable(),
  adjustment: whole,
  void: flag,
  step: z.object({ before: step, after: step, adjustmentBefore: whole }).nullable(),
});

/** An action of the rules, which may have drawn no dice. */
const actionRoll = z.object({
  kind: z.literal("action"),
  title: paragraphs,
  /** Each step's, by its label. */
  entries: z.record(name, index),
  /** The request in the ledger, which any further step repeats. */
  nonce: text(128).min(1),
  choices: z.string().regex(/^[0-9a-f]{64}$/),
  textSalt: z.string().regex(/^[0-9a-f]{32}$/),
  supplied: z.array(z.enum(["nonce", "salt"])),
  world,
  request,
  decisions: z.record(name, name),
  adjustments: z.record(name, z.object({ difficulty: whole.optional(), adjustment: whole.optional() })),
  result,
  amendments: z.array(actionAmendment),
  createdAt: time,
});

/** In the order in which they were made. */
export const rollRecord = z.object({
  id,
  scene: id,
  place: index,
  roller: id,
  owner: id,
  decider: id.nullable(),
  character: id.nullable(),
  post: id.nullable(),
  audience,
  hidden: flag,
  secretDifficulty: flag,
  selfNarrated: flag,
  pending: flag,
  dice: z.discriminatedUnion("kind", [formulaRoll, actionRoll]),
});

export const callRecord = z.object({
  id,
  scene: id,
  place: index,
  gm: id,
  audience,
  secretDifficulty: flag,
  closed: flag,
  sides: z.array(
    z.object({
      character: id,
      formula: text(1000),
      modifier: whole,
      score: z.object({ id: name, title: phrase, modifier: whole, purpose: name.optional() }).nullable(),
    }),
  ),
  /** The entry that made it, and one more for each import that found it open. */
  entries: z.array(index).min(1),
  /** The entries of its answers that were face down when it was exported. */
  sealed: z.array(index),
});

export type RollRecord = z.output<typeof rollRecord>;
export type FormulaRoll = z.output<typeof formulaRoll>;
export type ActionRoll = z.output<typeof actionRoll>;
export type CallRecord = z.output<typeof callRecord>;
