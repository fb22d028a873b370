import { randomUUID } from "node:crypto";
import { CAMPAIGN } from "../support/table";
import { itsGm, itsOwner, itsOwnerOrGm, itsTable, signedIn } from "../support/things";
import { endpoint, itsScene, theScene, OF_NOTE } from "./row";

const post = (more = {}) => ({ key: randomUUID(), text: "Hello", audience: "everyone", ...more });
const roll = (more = {}) => ({ nonce: randomUUID(), reason: "Try", formula: "1d20", ...more });
const toEveryone = () => ({ audience: "everyone" });

export const endpointRows = [
  endpoint("GET /openapi.json"),
  endpoint("GET /health"),
  endpoint("POST /render", { input: () => ({ text: "Hello" }) }),
  endpoint("POST /dice/explain", { input: () => ({ formula: "1d20" }) }),

  endpoint("POST /campaigns", { who: signedIn, input: () => CAMPAIGN }),
  endpoint("GET /campaigns/{id}", { aim: "campaign" }),
  endpoint("GET /campaigns/{id}/ledger", { aim: "campaign" }),
  endpoint("GET /campaigns/{id}/members", { aim: "campaign", who: itsGm }),
  endpoint("POST /campaigns/{id}/members/remove", {
    aim: "campaign",
    who: itsGm,
    // Never oneself: anyone may leave.
    input: (_, { viewers }, { name }) => ({ accountId: viewers[name === "reader" ? "author" : "reader"].accountId }),
  }),
  endpoint("POST /campaigns/{id}/invites", { aim: "campaign", who: itsGm, input: () => ({ role: "gm" }) }),
  endpoint("POST /invites/{code}/accept", { aim: "invitation", who: signedIn }),
  endpoint("POST /campaigns/{id}/characters", { aim: "campaign", who: itsTable, input: () => ({ name: "New" }) }),
  endpoint("POST /campaigns/{id}/characters", {
    variant: "for an NPC",
    aim: "campaign",
    who: itsGm,
    input: () => ({ name: "New", npc: true }),
  }),
  endpoint("POST /campaigns/{id}/scenes", { aim: "campaign", who: itsGm, input: () => ({ title: "New" }) }),
  endpoint("PATCH /scenes/{id}", { aim: "scene", who: itsGm, input: () => ({ cast: "everyone" }) }),

  endpoint("GET /scenes/{id}/posts", { aim: "scene" }),
  endpoint("GET /scenes/{id}/posts", {
    variant: "?after",
    aim: "post",
    id: itsScene,
    query: ({ id }) => ({ after: id }),
  }),
  endpoint("POST /scenes/{id}/posts", { aim: "scene", spare: "quietScene", who: itsTable, input: () => post() }),
  endpoint("POST /scenes/{id}/posts", {
    variant: "as a character",
    aim: "character",
    who: itsOwner,
    id: theScene,
    input: ({ id }) => post({ characterId: id }),
  }),
  endpoint("GET /posts/{id}", { aim: "post" }),
  endpoint("GET /posts/{id}/revisions", { aim: "post" }),
  endpoint("GET /posts/{id}/revisions", OF_NOTE),
  endpoint("PATCH /posts/{id}", {
    aim: "post",
    who: itsOwner,
    input: ({ revision = 1 }) => ({ revision, text: "New" }),
  }),
  endpoint("DELETE /posts/{id}", { aim: "post", who: itsOwnerOrGm }),
  endpoint("POST /posts/{id}/review", {
    aim: "post",
    who: itsGm,
    input: ({ revision = 1 }) => ({ revision, verdict: "approve" }),
  }),
  endpoint("POST /posts/{id}/notes", { aim: "post", who: itsOwnerOrGm, input: () => ({ text: "Psst", audience: [] }) }),
  endpoint("PATCH /posts/{id}/notes", {
    aim: "note",
    who: itsGm,
    id: ({ postId }) => postId,
    input: ({ id }) => ({ noteId: id, revision: 1, text: "New" }),
    denials: ["notYourNote"],
  }),
  endpoint("POST /posts/{id}/notes/withdraw", {
    aim: "note",
    who: itsGm,
    id: ({ postId }) => postId,
    input: ({ id }) => ({ noteId: id }),
    denials: ["notYourNote"],
  }),
  endpoint("POST /posts/{id}/reveal", { aim: "post", who: itsGm, input: toEveryone }),

  endpoint("POST /scenes/{id}/rolls", { aim: "scene", who: itsTable, input: () => roll() }),
  endpoint("POST /scenes/{id}/rolls", {
    variant: "hidden",
    aim: "scene",
    who: itsGm,
    input: () => roll({ hidden: true }),
  }),
  endpoint("POST /scenes/{id}/rolls", {
    variant: "for a character",
    aim: "character",
    who: itsOwnerOrGm,
    id: theScene,
    input: ({ id }) => roll({ characterId: id }),
  }),
  endpoint("POST /scenes/{id}/rolls", {
    variant: "on a post",
    aim: "post",
    who: itsGm,
    id: itsScene,
    input: ({ id }) => roll({ postId: id }),
  }),
  endpoint("POST /scenes/{id}/rolls", {
    variant: "for a call",
    aim: "call",
    spare: "secretCall",
    who: itsOwnerOrGm,
    id: itsScene,
    input: ({ id, owner }, table) => roll({ callId: id, characterId: table.viewers[owner].characterId }),
  }),
  endpoint("GET /rolls/{id}", { aim: "roll" }),
  endpoint("POST /rolls/{id}/review", {
    aim: "roll",
    who: itsGm,
    input: () => ({ verdict: "amend", reason: "Wind", modifier: 1 }),
  }),
  endpoint("POST /rolls/{id}/reveal", { aim: "roll", who: itsGm, input: toEveryone }),
  endpoint("POST /rolls/{id}/reveal-difficulty", { aim: "roll", who: itsGm }),

  endpoint("POST /scenes/{id}/calls", {
    aim: "scene",
    who: itsGm,
    input: (_, { viewers }) => ({
      key: randomUUID(),
      reason: "Notice",
      sides: [{ characterId: viewers.author.characterId, formula: "1d20" }],
    }),
  }),
  endpoint("GET /calls/{id}", { aim: "call" }),
  endpoint("POST /calls/{id}/close", { aim: "call", who: itsGm }),
  endpoint("POST /calls/{id}/reveal-difficulty", { aim: "call", who: itsGm }),
];
