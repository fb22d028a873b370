"use client";

import { type ReactNode, useCallback, useRef, useState } from "react";
import { composerAction } from "@/app/_actions/composer";
import { describeRecipients } from "@/components/audience/audience-label";
import type { EditorSetup } from "@/components/editor/editor-setup";
import { TextEditor } from "@/components/editor/text-editor";
import { ActionBox } from "@/components/game/action-box";
import type { DiceOptions } from "@/components/rolls/dice-options";
import { NonceFields } from "@/components/rolls/nonce-fields";
import { ControlledForm, Submit } from "@/components/ui/form";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { type Draft, isBlank } from "@/lib/drafts";
import { FormFields } from "@/lib/form-fields";
import { paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { Face } from "@/lib/server/campaigns/names";
import { DiceBox } from "./dice-box";
import { COMPOSER_ANCHOR, readDraftForm } from "./draft-form";
import { DraftStatus } from "./draft-status";
import { NotesBoxes } from "./notes-boxes";
import { DisplacedDraft, Meanwhile } from "./notices";
import { PrivateMarkupOffer } from "./private-notes-fields";
import { RecipientsBox } from "./recipients-box";
import { availableSpeaker, SpeakerFields } from "./speaker-fields";
import { UnpostedRolls } from "./unposted-rolls";
import { type DraftStart, useDraft } from "./use-draft";
import { useLastSeen } from "./use-last-seen";
import { useOutcome } from "./use-outcome";
import { useUnmadeRoll } from "./use-unmade-roll";

export interface ComposerProps extends DraftStart {
  isGm: boolean;
  gmTitle: string;
  /** The scene has a cast of its own, and "everyone" means no more than them. */
  hasCast: boolean;
  speakers: Face[];
  recipients: Face[];
  editor: EditorSetup;
  dice: DiceOptions;
  serverNonce: string;
  /** The last post on the page. */
  lastPostId: string;
  rollCount: number;
  /** The cards of the rolls that will join the post. */
  children: ReactNode;
}

/** It is drawn again at every keystroke, so its larger parts are memoised, and given only what they need. */
export function Composer({
  isGm,
  gmTitle,
  hasCast,
  speakers,
  recipients,
  editor,
  dice,
  serverNonce,
  lastPostId,
  rollCount,
  children,
  ...start
}: ComposerProps): ReactNode {
  const t = useT();
  const form = useRef<HTMLFormElement>(null);
  const postButton = useRef<HTMLButtonElement>(null);
  const [sent, setSent] = useState<Draft | null>(null);
  const forgetSent = useCallback(() => setSent(null), []);

  const control = useForm(composerAction, undefined, COMPOSER_ANCHOR);
  const { data, values, error } = control.state;
  const [{ draft: kept, displaced, saved }, keeper] = useDraft(
    { ...start, ...(values && { draft: readDraftForm(FormFields.of(values)), quotation: null }) },
    form,
  );
  const draft = { ...kept, speaker: availableSpeaker(kept.speaker, speakers, isGm) };
  const { change } = keeper;
  const blank = isBlank(draft);
  const state = useOutcome(control, sent, keeper, start.sceneId);
  const lastSeenId = useLastSeen(lastPostId, data?.postedId ?? data?.meanwhile?.at(-1)?.id, blank);
  const unmadeRoll = useUnmadeRoll(form, rollCount);

  const names = recipients
    .filter(({ id }) => draft.audience !== EVERYONE && draft.audience.includes(id))
    .map(({ name }) => name);
  const everyone = t(hasCast ? "composer.wholeCast" : "common.audience.everyone");
  const audience = draft.audience === EVERYONE ? everyone : describeRecipients(names, gmTitle, t);
  const hidden = { sceneId: start.sceneId, key: draft.key, lastSeenId };

  return (
    <ControlledForm
      control={{ ...control, state }}
      ref={form}
      hidden={hidden}
      className="composer stack"
      label={t("composer.title")}
    >
      {/* Enter in a one-line field presses the first button. This one stops it from rolling or posting by accident. */}
      <button type="submit" disabled hidden />
      <NonceFields serverNonce={serverNonce} />
      {displaced.map((one, index) => (
        <DisplacedDraft key={index} displaced={one} keeper={keeper} />
      ))}
      <SpeakerFields
        speaker={draft.speaker}
        alias={draft.alias}
        speakers={speakers}
        isGm={isGm}
        isStory={editor.style.mode === "story"}
        onChange={change}
      />
      <div className="folds">
        <RecipientsBox
          audience={draft.audience}
          inWords={audience}
          recipients={recipients}
          gmTitle={gmTitle}
          onChange={change}
        />
        {(isGm || speakers.length > 0) && (
          <ActionBox
            sceneId={start.sceneId}
            campaignId={editor.campaignId}
            actors={
              isGm
                ? [...recipients, ...speakers.filter(({ id }) => !recipients.some((one) => one.id === id))]
                : speakers
            }
            speakerId={draft.speaker}
            isGm={isGm}
            audience={draft.audience}
            version={serverNonce}
          />
        )}
        <DiceBox options={dice} isGm={isGm} audience={audience} answer={control.state} onRoll={forgetSent} />
      </div>
      <UnpostedRolls count={rollCount}>{children}</UnpostedRolls>
      <TextEditor
        name="text"
        label={t("composer.text")}
        value={draft.text}
        onChange={(text) => change({ text })}
        setup={editor}
        characterName={speakers.find(({ id }) => id === draft.speaker)?.name}
        serverPreview={data?.previewHtml}
        onSend={() => postButton.current?.click()}
        remedy={<PrivateMarkupOffer draft={draft} recipients={recipients} onChange={change} />}
      >
        <NotesBoxes
          notes={draft.notes}
          privateNotes={draft.privateNotes}
          recipients={recipients}
          gmTitle={gmTitle}
          onChange={change}
        />
      </TextEditor>
      {unmadeRoll.warned && (
        <p className="aside warning" role="alert">
          {t("rolls.notRolled")}
        </p>
      )}
      {data?.meanwhile && <Meanwhile posts={data.meanwhile} />}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Submit
          ref={postButton}
          name="intent"
          value="post"
          title="Ctrl+Enter"
          onClick={(event) => {
            if (control.pending) return;
            if (unmadeRoll.holdsPost()) event.preventDefault();
            else setSent(draft);
          }}
        >
          {t("composer.post")}
        </Submit>
        <Submit name="intent" value="preview" className="button without-script">
          {t("composer.saveAndPreview")}
        </Submit>
        <span className={draft.audience === EVERYONE ? "hint" : "badge secret"}>
          {t("composer.seenBy", { audience })}
        </span>
        <DraftStatus saved={blank ? "untouched" : saved} />
      </div>
      {error?.code === "signInRequired" && (
        <a href={paths.signIn(paths.scene(start.sceneId))}>{t("composer.signInAgain")}</a>
      )}
    </ControlledForm>
  );
}
