import { audienceIds } from "@/components/audience/audience-ids";
import { formatFormula } from "@/lib/dice/format";
import { paths } from "@/lib/paths";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type CallView, getCall } from "@/lib/server/calls/views";
import { getPostView } from "@/lib/server/posts/queries";
import type { PostView } from "@/lib/server/posts/views";
import { getRoll } from "@/lib/server/rolls/queries";
import type { RollView } from "@/lib/server/rolls/views";
import { publicUrl } from "@/lib/server/site/settings";

// The shapes that other programs rely on. Views may change; these only gain fields.

export function rollAnswer(roll: RollView): object {
  const results = roll.results.map(({ total, outcome, levels }) => ({ total, outcome, levels: levels ?? 0 }));
  return {
    id: roll.id,
    url: publicUrl(paths.roll(roll.id)),
    reason: roll.reason,
    faces: roll.action?.steps.flatMap(({ rolled }) => rolled.faces) ?? roll.rolled?.faces ?? [],
    difficulty: roll.difficulty,
    ...(results[0] ?? { total: null, outcome: null, levels: 0 }),
    ...(results.length > 1 && { repeats: results }),
    void: roll.void,
    status: roll.status,
    modifier: roll.adjustment,
    stopped: roll.rolled?.stopped ?? false,
    hidden: roll.hidden,
    modifiers: roll.modifiers,
    notes: roll.notes,
    pause: roll.pause,
    action: roll.action && actionAnswer(roll.action),
    audience: audienceIds(roll.audience),
  };
}

function actionAnswer({ id, title, steps, lines, override }: NonNullable<RollView["action"]>): object {
  return {
    id,
    title,
    steps: steps.map((step) => ({
      step: step.label,
      title: step.title,
      formula: formatFormula(step.formula),
      faces: step.rolled.faces,
      modifiers: step.modifiers,
      total: step.total,
      difficulty: step.difficulty?.value ?? null,
      outcome: step.open ? null : step.outcome,
      levels: step.levels ?? 0,
      notes: step.notes,
      unused: step.unused,
    })),
    lines: lines.map(({ text }) => text),
    override,
  };
}

export function postAnswer(post: PostView): object {
  return {
    id: post.id,
    url: publicUrl(paths.post(post.id)),
    revision: post.revision,
    status: post.status,
    html: post.html,
    rolls: post.rolls.map(rollAnswer),
    notesHtml: post.notesHtml,
    speaker: post.speaker,
    author: post.authorName,
    standIn: post.standIn,
    audience: audienceIds(post.audience),
    returnNote: post.returnNote,
    privateNotes: post.privateNotes.map(({ id, authorName, audience, html, revision }) => ({
      id,
      author: authorName,
      audience: audienceIds(audience),
      html,
      revision,
    })),
    createdAt: post.createdAt,
  };
}

function callAnswer(call: CallView): object {
  const { id, sceneId, reason, difficulty, opposed, closed, tie, repeatedInId, repeatsId, moot, audience, sides } =
    call;
  return {
    id,
    url: publicUrl(paths.inScene(sceneId, id)),
    reason,
    difficulty,
    opposed,
    closed,
    tie,
    repeatedInId,
    repeatsId,
    moot,
    tieNeeds: call.tieNeeds,
    audience: audienceIds(audience),
    sides: sides.map(({ characterId, name, formula, modifier, roll }) => ({
      characterId,
      name,
      formula,
      modifier,
      roll: roll && rollAnswer(roll),
    })),
  };
}

export async function currentPost(viewer: Viewer, id: string): Promise<object> {
  return postAnswer(await getPostView(viewer, id));
}

export async function currentRoll(viewer: Viewer, id: string): Promise<object> {
  return rollAnswer((await getRoll(viewer, id)).roll);
}

export async function currentCall(viewer: Viewer, id: string): Promise<object> {
  return callAnswer(await getCall(viewer, id));
}
