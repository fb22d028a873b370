import { randomUUID } from "node:crypto";
import { PICTURE } from "../support/table";
import { itsGm, itsOwnerOrGm, itsTable } from "../support/things";
import { action, endpoint, page, route, theScene } from "./row";

const check = ({ id }) => ({ action: "check", characterId: id });
const onCharacter = { aim: "character", who: itsOwnerOrGm, id: theScene };
const decision = { aim: "openRoll", who: itsOwnerOrGm };
const sheetEdit = { aim: "character", spare: "sheet", who: itsOwnerOrGm };

export const gameRows = [
  page("/rules/[id]", { id: () => "d20" }),
  page("/characters/[id]/sheet", { aim: "character", who: itsOwnerOrGm }),
  page("/characters/[id]/history", { aim: "character", who: itsOwnerOrGm }),
  route("GET /characters/[id]/sheet.json", { aim: "character", who: itsOwnerOrGm }),
  route("GET /scenes/[id]/actions", {
    aim: "scene",
    query: (_, __, { characterId = "" }) => ({ characterId, action: "turn" }),
  }),
  route("GET /scenes/[id]/actions", { variant: "for a character", aim: "character", id: theScene, query: check }),

  endpoint("GET /campaigns/{id}/rules", { aim: "campaign" }),
  endpoint("PATCH /campaigns/{id}/rules", { aim: "campaign", who: itsGm, input: () => ({ houseRules: {} }) }),
  endpoint("POST /campaigns/{id}/lock", { aim: "campaign", who: itsGm, input: () => ({ locked: true }) }),
  endpoint("GET /campaigns/{id}/scores", { aim: "campaign", who: itsGm }),
  endpoint("GET /characters/{id}", { aim: "character" }),
  endpoint("GET /characters/{id}/export", { aim: "character", who: itsOwnerOrGm }),
  endpoint("PATCH /characters/{id}/sheet", { ...sheetEdit, input: () => ({ revision: 1, sheet: { gear: "Rope" } }) }),
  endpoint("POST /characters/{id}/accept", { ...sheetEdit, who: itsGm, input: () => ({ revision: 1 }) }),
  endpoint("POST /characters/{id}/duplicate", { ...sheetEdit, who: itsGm }),
  endpoint("GET /scenes/{id}/stage", { aim: "scene" }),
  endpoint("GET /scenes/{id}/actions", { aim: "scene", query: (_, __, { characterId = "" }) => ({ characterId }) }),
  endpoint("POST /scenes/{id}/actions/preview", { ...onCharacter, input: check }),
  endpoint("POST /scenes/{id}/actions", {
    ...onCharacter,
    input: (thing) => ({ ...check(thing), nonce: randomUUID() }),
  }),
  endpoint("POST /rolls/{id}/decide", { ...decision, input: () => ({ step: "roll.1", option: "stand" }) }),
  endpoint("POST /rolls/{id}/close", { ...decision, who: itsGm }),

  action("updateSheetAction", { ...sheetEdit, input: ({ id }) => ({ id, revision: 1, sheet: '{"gear":"Rope"}' }) }),
  action("acceptSheetAction", { ...sheetEdit, who: itsGm, input: ({ id }) => ({ id, revision: 1 }) }),
  action("duplicateCharacterAction", { ...sheetEdit, who: itsGm, input: ({ id }) => ({ id }) }),
  action("lockSheetsAction", { aim: "campaign", who: itsGm, input: ({ id }) => ({ id, locked: "on" }) }),
  action("uploadPictureAction", {
    aim: "campaign",
    who: itsTable,
    input: ({ id }) => ({ campaignId: id, image: PICTURE }),
  }),
  ...["actAction", "shortcutAction"].map((name) =>
    action(name, {
      ...onCharacter,
      input: (thing, { sceneId }) => ({ ...check(thing), sceneId, nonce: randomUUID(), audience: "everyone" }),
    }),
  ),
  action("decideAction", { ...decision, input: ({ id }) => ({ id, step: "roll.1", option: "stand", announce: "on" }) }),
  action("closeRollAction", { ...decision, who: itsGm, input: ({ id }) => ({ id }) }),
];
