import { z } from "zod";
import { characterName } from "@/lib/server/characters/commands";
import { audience, id, postText, retryKey } from "@/lib/server/input";
import { rollChangeInput, verdictReason } from "@/lib/server/rolls/inputs";

export const MAX_PRIVATE_NOTES = 20;

const revision = z.int().min(1).describe("The revision that was read; refused if the post has changed since");
const noteRevision = revision.describe("The revision that was read; refused if the note has changed since");
const notes = postText.describe("Out-of-character game notes, in Markdown");

export const privateNoteInput = z.object({ text: postText, audience: z.array(id, "audienceRequired").max(200) });

export const postInput = z.object({
  key: retryKey,
  text: postText,
  notes: notes.default(""),
  audience,
  characterId: id.nullish(),
  alias: characterName.default("").describe("For GMs: a one-off name to speak under"),
  privateNotes: z.array(privateNoteInput).max(MAX_PRIVATE_NOTES).default([]),
});

export const editInput = z.object({ revision, text: postText, notes: notes.optional() });

export const noteEditInput = z.object({ noteId: id, revision: noteRevision, text: postText });

export const postReviewInput = z.object({
  revision,
  verdict: z.enum(["approve", "amend", "return"]),
  reason: verdictReason,
  text: postText.optional(),
  notes: notes.optional(),
  rolls: z.array(rollChangeInput.extend({ id })).max(200).default([]),
});

export const noteRevealInput = z.object({ audience, revision: noteRevision.optional() });

export const postRevealInput = z.object({
  audience,
  revision: revision.optional(),
  rolls: z.boolean().default(true).describe("Reveals the post's rolls with it, except hidden ones"),
});

export type PrivateNoteInput = z.output<typeof privateNoteInput>;
export type PostInput = z.output<typeof postInput>;
export type EditInput = z.output<typeof editInput>;
export type NoteEditInput = z.output<typeof noteEditInput>;
export type PostReviewInput = z.output<typeof postReviewInput>;
export type NoteRevealInput = z.output<typeof noteRevealInput>;
export type PostRevealInput = z.output<typeof postRevealInput>;
