"use server";

import { handleForm, type Submission } from "@/app/_web/form";
import type { ComposerResult } from "@/components/composer/composer-result";
import { readDraftForm } from "@/components/composer/draft-form";
import { forecast } from "@/components/rolls/forecast";
import { readRollForm } from "@/components/rolls/roll-form";
import type { FormState } from "@/components/ui/form-state";
import { ALIAS, type Draft, NO_CHARACTER } from "@/lib/drafts";
import { paths } from "@/lib/paths";
import { invalid } from "@/lib/refusal";
import { postsMeanwhile, previewDraft } from "@/lib/server/drafts/composer";
import { draftInput, saveDraft } from "@/lib/server/drafts/drafts";
import { parseInput } from "@/lib/server/input";
import { createPost } from "@/lib/server/posts/create";
import { postInput } from "@/lib/server/posts/inputs";
import { getScene } from "@/lib/server/scenes/queries";
import { digest } from "@/lib/server/site/random";
import { speakerName } from "@/messages/speaker-name";
import { rollAloud } from "./announcements";
import { rollFromForm } from "./roll-form";

type State = FormState<ComposerResult>;

/** One form for posting, rolling and previewing, so that without JavaScript none of them drops the others' text. */
export async function composerAction(_: State, form: FormData): Promise<State> {
  return handleForm<ComposerResult>(form, async (submission) => {
    const { fields, scripted, t } = submission;
    const sceneId = fields.text("sceneId");
    const sent = parseInput(draftInput, readDraftForm(fields));
    // With a script, the composer saves for itself.
    const draft = scripted ? sent : await save(submission, sceneId, sent);
    const kept = scripted ? {} : { values: fields.values() };

    switch (fields.text("intent")) {
      case "roll": {
        const rolledId = await rollFromForm(submission, { characterId: characterOf(draft), audience: draft.audience });
        return { ...kept, data: { rolledId }, announcement: await rollAloud(submission, rolledId) };
      }
      case "post": {
        const result = await post(submission, sceneId, draft);
        return result.postedId && !scripted
          ? { goTo: paths.inScene(sceneId, result.postedId) }
          : { ...kept, data: result, announcement: result.postedId && t("composer.posted") };
      }
      default:
        return { ...kept, data: await preview(submission, sceneId, draft) };
    }
  });
}

/** A page that was gone back to has the key of a post already made. New writing takes a key that a reload repeats. */
async function save({ viewer }: Submission, sceneId: string, draft: Draft): Promise<Draft> {
  const saved = await saveDraft(viewer, sceneId, draft, null);
  if (!saved.posted || saved.same) return draft;
  const renewed = { ...draft, key: digest(draft) };
  await saveDraft(viewer, sceneId, renewed, null);
  return renewed;
}

async function post({ viewer, fields, t }: Submission, sceneId: string, draft: Draft): Promise<ComposerResult> {
  if (draft.speaker === ALIAS && !draft.alias.trim()) invalid("required", "alias");
  const input = parseInput(postInput, {
    ...draft,
    characterId: characterOf(draft),
    alias: draft.speaker === ALIAS ? draft.alias : "",
    privateNotes: draft.privateNotes.filter(({ text }) => text.trim()),
  });
  const meanwhile = await postsMeanwhile(viewer, sceneId, fields.text("lastSeenId"), draft.key);
  if (meanwhile.length === 0) return { postedId: await createPost(viewer, sceneId, input) };
  return {
    meanwhile: meanwhile.map(({ id, speaker, html, notesHtml }) => ({
      id,
      name: speakerName(speaker, t),
      html: html || notesHtml,
    })),
  };
}

async function preview({ viewer, fields, t }: Submission, sceneId: string, draft: Draft): Promise<ComposerResult> {
  const { campaign } = await getScene(viewer, sceneId);
  return {
    previewHtml: await previewDraft(viewer, sceneId, draft.text),
    forecast: forecast(campaign.rules, readRollForm(fields), t),
  };
}

function characterOf({ speaker }: Draft): string | null {
  return speaker === ALIAS || speaker === NO_CHARACTER ? null : speaker;
}
