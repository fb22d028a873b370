import { z } from "zod";
import { audience, flag, id, index, name, paragraphs, source, time, values } from "./values";

export const campaignRecord = z.object({
  id,
  title: name.min(1),
  synopsis: paragraphs,
  system: name,
  houseRules: values,
  visibility: z.enum(["public", "unlisted", "private"]),
  language: z.enum(["es", "en"]),
  gmTitle: name,
  houseStyle: paragraphs,
  dialogue: z.enum(["dashes", "quotes"]),
  guess: flag,
  hints: z.array(name).max(50),
  holdPosts: flag,
  sheetsLocked: flag,
  state: z.enum(["playing", "paused", "finished", "archived"]),
  pace: z.int().min(1).max(50).nullable(),
  openSeats: z.int().min(0).max(50),
  rating: z.enum(["all", "teen", "adult"]).nullable(),
  limits: paragraphs,
  createdAt: time,
});

export const personRecord = z.object({
  id,
  name: name.min(1),
  /** Null for someone who had left the table. */
  role: z.enum(["gm", "player", "reader"]).nullable(),
  /** They deleted their account, so nobody can take their place. */
  deleted: flag,
});

export const imageRecord = z.object({ id, uploader: id, createdAt: time });

export const characterRecord = z.object({
  id,
  owner: id.nullable(),
  name: name.min(1),
  description: paragraphs,
  portrait: id.nullable(),
  sheet: values,
  accepted: flag,
  createdAt: time,
});

/** A character's are in order, oldest first. */
export const sheetRecord = z.object({ character: id, editor: id, sheet: values, createdAt: time });

/** In the campaign's order. */
export const sceneRecord = z.object({
  id,
  title: name.min(1),
  kind: z.enum(["story", "rules", "offtopic"]),
  closed: flag,
  cast: audience,
  waiting: z.object({ on: z.array(id).max(1000), since: time }).nullable(),
  createdAt: time,
});

/** Those that a text's readers may see: naming another in it gives no sight of it. */
const images = z.array(id);

const revision = z.object({
  kind: z.enum(["written", "edited", "amended", "rolls"]),
  editor: id,
  text: source,
  notes: source,
  images,
  reason: paragraphs.nullable(),
  /** Who could see the post when this text was replaced. */
  audience: audience.nullable(),
  sealed: flag,
  createdAt: time,
});

const privateNote = z.object({
  author: id,
  audience,
  text: source,
  images,
  createdAt: time,
  /** Its earlier texts, oldest first, each with who could see the note when it was replaced. */
  replaced: z.array(z.object({ text: source, images, audience, replacedAt: time })).default([]),
});

export const postRecord = z.object({
  id,
  scene: id,
  place: index,
  author: id,
  character: id.nullable(),
  alias: name.nullable(),
  narrator: flag,
  standIn: flag,
  audience,
  held: flag,
  deleted: flag,
  takenDown: flag,
  verdict: z.enum(["approved", "amended", "returned"]).nullable(),
  returnNote: paragraphs.nullable(),
  rewritten: flag,
  createdAt: time,
  /** Oldest first. */
  revisions: z.array(revision).refine(([first]) => first?.kind === "written"),
  privateNotes: z.array(privateNote),
});

export type CampaignRecord = z.output<typeof campaignRecord>;
export type PersonRecord = z.output<typeof personRecord>;
export type ImageRecord = z.output<typeof imageRecord>;
export type CharacterRecord = z.output<typeof characterRecord>;
export type SheetRecord = z.output<typeof sheetRecord>;
export type SceneRecord = z.output<typeof sceneRecord>;
export type PostRecord = z.output<typeof postRecord>;
