import { Refusal } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { createCall } from "@/lib/server/calls/commands";
import { callInput } from "@/lib/server/calls/inputs";
import { parseInput } from "@/lib/server/input";
import { createPost } from "@/lib/server/posts/create";
import { editInput, postInput, postReviewInput } from "@/lib/server/posts/inputs";
import { getPost } from "@/lib/server/posts/queries";
import { editPost } from "@/lib/server/posts/revise";
import { reviewPost } from "@/lib/server/review/review-post";
import { reviewRoll } from "@/lib/server/review/review-roll";
import { rollInput, rollReviewInput } from "@/lib/server/rolls/inputs";
import { getRoll } from "@/lib/server/rolls/queries";
import { rollDice } from "@/lib/server/rolls/roll";
import { getScenePage } from "@/lib/server/scenes/page";
import { recordReading } from "@/lib/server/scenes/reading";
import { newId } from "@/lib/server/site/random";
import { gm } from "./cast";

// Each act parses its input, as a route would, and fills in whatever a test leaves out.

export async function write(author: Viewer, sceneId: string, text = "The tide turns.", more = {}) {
  return createPost(author, sceneId, parseInput(postInput, { key: newId(), text, audience: "everyone", ...more }));
}

export async function edit(author: Viewer, postId: string, text: string, more = {}) {
  const { revision } = await postAs(author, postId);
  await editPost(author, postId, parseInput(editInput, { revision, text, ...more }));
}

export async function roll(roller: Viewer, sceneId: string, more = {}) {
  const input = { nonce: newId(), reason: "Climb", formula: "1d20", ...more };
  return rollDice(roller, sceneId, parseInput(rollInput, input));
}

export async function call(sceneId: string, characterIds: string[], more = {}) {
  const sides = characterIds.map((characterId) => ({ characterId, formula: "1d20" }));
  return createCall(gm, sceneId, parseInput(callInput, { key: newId(), reason: "Notice", sides, ...more }));
}

export async function answer(roller: Viewer, sceneId: string, callId: string, more = {}) {
  return rollDice(roller, sceneId, parseInput(rollInput, { nonce: newId(), callId, ...more }));
}

export async function judgePost(postId: string, verdict: string, more = {}, judge: Viewer = gm) {
  const { revision } = await postAs(gm, postId);
  await reviewPost(judge, postId, parseInput(postReviewInput, { revision, verdict, ...more }));
}

export async function judgeRoll(rollId: string, verdict: string, more = {}, judge: Viewer = gm) {
  await reviewRoll(judge, rollId, parseInput(rollReviewInput, { verdict, ...more }));
}

export const postAs = async (viewer: Viewer, id: string) => (await getPost(viewer, id)).post;

export const rollAs = async (viewer: Viewer, id: string) => (await getRoll(viewer, id)).roll;

export const pageAs = async (viewer: Viewer, sceneId: string, request = {}) =>
  (await getScenePage(viewer, sceneId, request)).page;

/** The ids of the posts and cards on a page of the scene. */
export const threadAs = async (viewer: Viewer, sceneId: string, request = {}) =>
  (await pageAs(viewer, sceneId, request)).items.map(({ id }) => id);

/** Opens a page as a browser does, which marks it read. */
export async function visit(viewer: Viewer, sceneId: string, request = {}) {
  const { page, reading } = await getScenePage(viewer, sceneId, request);
  if (reading) await recordReading(reading);
  return page;
}

/** Those of the viewers for whom the query finds something. */
export async function whoFinds(viewers: Viewer[], query: (viewer: Viewer) => Promise<unknown>) {
  const found = [];
  for (const viewer of viewers) {
    const seen = await query(viewer).catch((error) => {
      if (!(error instanceof Refusal && error.kind === "missing")) throw error;
    });
    if (seen) found.push(viewer);
  }
  return found;
}
