import { randomUUID } from "node:crypto";
import { CAMPAIGN, PICTURE, SETTINGS } from "../support/table";
import { itsGm, itsOwner, itsOwnerOrGm, itsTable, signedIn } from "../support/things";
import { action } from "./row";

/** The usual form: it names its thing in `id`. */
function on(aim: string, who, fields = {}) {
  return { aim, who, input: ({ id, sceneId = "", revision = 1 }) => ({ id, sceneId, revision, ...fields }) };
}

function inCampaign(who, fields = {}) {
  return { aim: "campaign", who, input: ({ id }) => ({ campaignId: id, ...fields }) };
}

/** Never oneself: anyone may leave. */
function onMember(fields = {}) {
  const input = ({ id }, { viewers }, { name }) => ({
    id,
    accountId: viewers[name === "reader" ? "author" : "reader"].accountId,
    ...fields,
  });
  return { aim: "campaign", who: itsGm, input };
}

const dice = () => ({ nonce: randomUUID(), reason: "Try", formula: "1d20" });

function composing(intent: string, more = {}) {
  const draft = { text: "Hello", speaker: "none", audience: "everyone" };
  const input = ({ id }) => ({ sceneId: id, intent, key: randomUUID(), ...draft, ...dice() });
  return action("composerAction", { variant: intent, aim: "scene", who: itsTable, input, ...more });
}

export const actionRows = [
  composing("post", { aim: "quietScene" }),
  composing("roll"),
  // Without a script the draft is saved first, which only the table may do. With one, these two only read.
  composing("preview", { only: "form" }),
  composing("preview", { only: "script", who: undefined }),
  // No last post is named, so the answer lists all that others have posted.
  composing("post", { variant: "meanwhile" }),
  action("uploadImageAction", inCampaign(itsTable, { image: PICTURE, alt: "A map" })),

  action("editPostAction", on("post", itsOwner, { text: "New" })),
  action("deletePostAction", on("post", itsOwnerOrGm)),
  action("addPrivateNoteAction", on("post", itsOwnerOrGm, { text: "Psst" })),
  action("sealRevisionAction", on("post", itsGm, { number: 1 })),
  action("sealRevisionAction", {
    variant: "note",
    aim: "note",
    spare: "editedNote",
    who: itsGm,
    input: ({ id, postId }) => ({ id: postId, noteId: id, number: 1 }),
  }),
  action("revealPostAction", on("post", itsGm, { audience: "everyone" })),
  action("reviewPostAction", on("post", itsGm, { verdict: "return", reason: "Again" })),
  action("revealNoteAction", {
    aim: "note",
    who: itsGm,
    input: ({ id, postId, sceneId }) => ({ id: postId, noteId: id, sceneId, audience: "everyone" }),
  }),
  action("editNoteAction", {
    aim: "note",
    who: itsGm,
    input: ({ id, postId, sceneId }) => ({ id: postId, noteId: id, sceneId, revision: 1, text: "New" }),
    denials: ["notYourNote"],
  }),
  action("withdrawNoteAction", {
    aim: "note",
    who: itsGm,
    input: ({ id, postId, sceneId }) => ({ id: postId, noteId: id, sceneId }),
    denials: ["notYourNote"],
  }),

  action("rollOnPostAction", { aim: "post", who: itsGm, input: ({ id, sceneId }) => ({ id, sceneId, ...dice() }) }),
  action("reviewRollAction", on("roll", itsGm, { verdict: "amend", reason: "Wind", modifier: 1 })),
  action("revealRollAction", on("roll", itsGm, { audience: "everyone" })),
  action("revealRollDifficultyAction", on("roll", itsGm)),

  action("createCallAction", {
    aim: "scene",
    who: itsGm,
    input: ({ id }, table) => ({ sceneId: id, sides: table.to("author"), ...dice() }),
  }),
  action("answerCallAction", {
    aim: "call",
    spare: "secretCall",
    who: itsOwnerOrGm,
    input: ({ id, sceneId, owner }, table) => ({
      callId: id,
      sceneId,
      characterId: table.to(owner),
      nonce: randomUUID(),
    }),
  }),
  action("closeCallAction", on("call", itsGm)),
  action("revealCallDifficultyAction", on("call", itsGm)),

  action("createSceneAction", inCampaign(itsGm, { title: "New", kind: "story", cast: "everyone" })),
  action("updateSceneAction", on("scene", itsGm, { title: "The quay", cast: "everyone" })),
  action("moveSceneAction", on("scene", itsGm, { direction: "down" })),
  action("createCharacterAction", inCampaign(itsTable, { name: "New" })),
  action("updateCharacterAction", on("character", itsOwnerOrGm, { name: "Renamed" })),

  action("createCampaignAction", { who: signedIn, input: () => CAMPAIGN }),
  action("updateCampaignAction", on("campaign", itsGm, SETTINGS)),
  action("followAction", on("campaign", signedIn, { following: "on" })),
  action("createInviteAction", on("campaign", itsGm, { role: "gm" })),
  action("revokeInviteAction", on("campaign", itsGm, { inviteId: "any" })),
  action("acceptInviteAction", { aim: "invitation", who: signedIn, input: ({ id }) => ({ code: id }) }),
  action("changeRoleAction", onMember({ role: "gm" })),
  action("removeMemberAction", onMember()),
  // For an empty site, which this one is not.
  action("addSamplesAction", { who: () => [] }),

  action("markAllReadAction", { who: signedIn }),
  action("createTokenAction", { who: signedIn, input: () => ({ label: "New" }) }),
  action("revokeTokenAction", on("token", itsOwner)),
  action("changePasswordAction", {
    who: signedIn,
    input: (_, __, { password }) => ({ currentPassword: password, newPassword: password }),
  }),
  action("signUpAction", { signsOut: true, input: () => ({ name: randomUUID(), password: randomUUID() }) }),
  action("signInAction", {
    signsOut: true,
    input: (_, { viewers }) => ({ name: "outsider", password: viewers.outsider.password }),
  }),
  action("signOutAction", { signsOut: true }),
];
