// What the rules made of a roll. There is no field here for a die or a total: those are the ledger's to say.
import { z } from "zod";
import type { Phrase } from "@/lib/rules/phrase";
import { flag, id, name, paragraphs, values, whole } from "./values";

export const phrase: z.ZodType<Phrase> = z.lazy(() =>
  z.union([
    z.object({ text: paragraphs, figure: id.optional() }),
    z.object({
      key: name,
      values: z.record(z.string(), z.union([z.string(), z.number(), phrase, z.array(phrase)])).optional(),
    }),
  ]),
);

const source = z.enum(["sheet", "rule", "gm", "player"]);

export const modifier = z.object({ label: phrase, value: whole, source });

/** The state of play is these, folded in the order of the rolls. */
export const events = z.array(z.object({ figure: id.nullable(), change: z.object({ type: name }).catchall(z.json()) }));

export const pause = z.object({
  step: name,
  figure: id.nullable(),
  prompt: phrase,
  options: z.array(z.object({ id: name, label: phrase, modifier: modifier.optional(), costs: events.optional() })),
  default: name,
});

export const step = z.object({
  label: name,
  title: phrase,
  figure: id.nullable(),
  modifiers: z.array(modifier),
  difficulty: z.object({ value: whole, name: phrase.nullable(), secret: flag, source }).nullable(),
  ruling: z.enum(["fumble", "failure", "success", "critical"]).nullable(),
  notes: z.array(phrase),
  hidden: flag,
  open: flag,
  unused: flag,
});

export const result = z.object({
  title: phrase,
  titleHidden: flag,
  actor: id.nullable(),
  npcActor: flag,
  steps: z.array(step),
  lines: z.array(z.object({ text: phrase, audience: z.union([z.enum(["all", "gm"]), z.object({ figure: id })]) })),
  costs: events,
  consequences: events,
  needsApproval: flag,
  pause: pause.nullable(),
  override: z
    .object({ reason: paragraphs, breaches: z.array(z.object({ rule: name.nullable(), text: phrase })) })
    .nullable(),
  reliedOn: z.array(id),
  bookkeeping: flag,
  quiet: flag,
});

/** The part of the world that an action met, in which it is run again for an amendment or a decision. */
export const world = z.object({
  rules: z.object({
    system: name,
    version: whole,
    settings: z.record(z.string(), z.union([z.number(), z.boolean()])),
  }),
  figures: z.array(
    z.object({
      id,
      name,
      npc: flag,
      ownerId: id.nullable(),
      accepted: flag,
      abandoned: flag.optional(),
      sheet: values,
      state: z.json(),
    }),
  ),
  stage: z.object({ fight: values.nullable(), chase: values.nullable() }),
});

export const request = z.object({
  action: name,
  actor: id.nullable(),
  values,
  by: z.object({ gm: flag, plays: z.array(id) }),
  override: paragraphs.nullable(),
});

export type StepRecord = z.output<typeof step>;
