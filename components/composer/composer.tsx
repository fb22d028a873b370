"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { composerAction } from "@/app/_actions/composer";
import { describeRecipients } from "@/components/audience/audience-label";
import { AudiencePicker } from "@/components/audience/audience-picker";
import type { EditorSetup } from "@/components/editor/editor-setup";
import { TextEditor } from "@/components/editor/text-editor";
import { ActionBox } from "@/components/game/action-box";
import type { DiceOptions } from "@/components/rolls/dice-options";
import { NonceFields } from "@/components/rolls/nonce-fields";
import { RollFields } from "@/components/rolls/roll-fields";
import { TextArea } from "@/components/ui/fields";
import { ControlledForm, Submit } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { type Draft, isBlank } from "@/lib/drafts";
import { FormFields } from "@/lib/form-fields";
import { paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { Face } from "@/lib/server/campaigns/names";
import type { ComposerResult } from "./composer-result";
import { COMPOSER_ANCHOR, readDraftForm } from "./draft-form";
import { DisplacedDraft, Meanwhile } from "./notices";
import { PrivateMarkupOffer, PrivateNotesFields } from "./private-notes-fields";
import { availableSpeaker, SpeakerFields } from "./speaker-fields";
import { type DraftStart, useDraft } from "./use-draft";
import { useLastSeen } from "./use-last-seen";

interface Props extends DraftStart {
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
  /** The cards of the rolls that will join the post. */
  children: ReactNode;
}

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
  children,
  ...start
}: Props): ReactNode {
  const t = useT();
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const postButton = useRef<HTMLButtonElement>(null);
  const diceBox = useRef<HTMLDetailsElement>(null);
  const [sent, setSent] = useState<Draft | null>(null);

  const control = useForm(composerAction, undefined, COMPOSER_ANCHOR);
  const { data, values, error } = control.state;
  const [{ draft: kept, displaced, saved }, keeper] = useDraft(
    { ...start, ...(values && { draft: readDraftForm(FormFields.of(values)), quotation: null }) },
    form,
  );
  const draft = { ...kept, speaker: availableSpeaker(kept.speaker, speakers, isGm) };
  const change = (changes: Partial<Draft>): void => keeper.change(changes);
  const [diceOpen, setDiceOpen] = useState(false);

  const lastSeenId = useLastSeen(lastPostId, data?.postedId ?? data?.meanwhile?.at(-1)?.id, isBlank(draft));

  const followUp = useEffectEvent(({ rolledId, postedId }: ComposerResult) => {
    if (rolledId && diceBox.current) diceBox.current.open = false;
    if (rolledId) diceBox.current?.querySelector("summary")?.focus();
    if (postedId && sent) keeper.posted(sent);
    if (postedId) router.replace(paths.inScene(start.sceneId, postedId));
  });
  useEffect(() => data && followUp(data), [data]);

  // A post that got no answer may still have arrived. Saving finds out: the keeper then moves on to a new key.
  const inDoubt = sent !== null && (error?.code === "noAnswer" || error?.code === "keyReused");
  const arrived = inDoubt && !control.pending && sent.key !== draft.key;
  useEffect(() => {
    if (inDoubt) keeper.change({});
  }, [inDoubt, error, keeper]);
  useEffect(() => {
    if (arrived) router.refresh();
  }, [arrived, router]);
  const shown = arrived ? { ...control, state: { notice: t("composer.arrived") } } : control;

  const names = recipients
    .filter(({ id }) => draft.audience !== EVERYONE && draft.audience.includes(id))
    .map(({ name }) => name);
  const everyone = t(hasCast ? "composer.wholeCast" : "common.audience.everyone");
  const audience = draft.audience === EVERYONE ? everyone : describeRecipients(names, gmTitle, t);
  const noteCount = draft.privateNotes.filter(({ text }) => text.trim()).length;
  const hidden = { sceneId: start.sceneId, key: draft.key, lastSeenId };
  const diceInUse = Boolean(values?.intent?.includes("forecast") || (values?.intent?.includes("roll") && error));

  return (
    <ControlledForm control={shown} ref={form} hidden={hidden} className="composer stack" label={t("composer.title")}>
      {/* Enter in a one-line field presses the first button. This one stops it from rolling or posting by accident. */}
      <button type="submit" disabled hidden />
      <NonceFields serverNonce={serverNonce} />
      {displaced.map((one, index) => (
        <DisplacedDraft key={index} displaced={one} keeper={keeper} />
      ))}
      <SpeakerFields
        draft={draft}
        speakers={speakers}
        isGm={isGm}
        isStory={editor.style.mode === "story"}
        onChange={change}
      />
      <Disclosure
        summary={
          <span className={draft.audience === EVERYONE ? "" : "text-secret"}>
            {t("composer.recipientsAre", { audience })}
          </span>
        }
        open={error?.field === "audience" || undefined}
      >
        <AudiencePicker
          name="audience"
          label={t("composer.recipients")}
          characters={recipients}
          gmTitle={gmTitle}
          value={draft.audience}
          onChange={(next) => change({ audience: next })}
        />
      </Disclosure>
      {(isGm || speakers.length > 0) && (
        <ActionBox
          sceneId={start.sceneId}
          campaignId={editor.campaignId}
          actors={
            isGm ? [...recipients, ...speakers.filter(({ id }) => !recipients.some((one) => one.id === id))] : speakers
          }
          speakerId={draft.speaker}
          isGm={isGm}
          audience={draft.audience}
          version={serverNonce}
        />
      )}
      <details
        ref={diceBox}
        className="disclosure dice-box"
        open={diceInUse || undefined}
        onToggle={(event) => setDiceOpen(event.currentTarget.open)}
      >
        <summary>{t("composer.rollDice")}</summary>
        <div className="stack">
          <RollFields options={dice} isGm={isGm} active={diceOpen} serverForecast={data?.forecast} />
          <p className="hint">{t("composer.rollWarning", { audience })}</p>
          <div className="flex flex-wrap gap-2">
            <Submit name="intent" value="roll" onClick={() => setSent(null)}>
              {t("rolls.roll")}
            </Submit>
            <Submit name="intent" value="forecast" className="button without-script">
              {t("composer.showOdds")}
            </Submit>
          </div>
        </div>
      </details>
      <div className="stack gap-2 not-empty:mb-2 empty:-mt-2" aria-live="polite">
        {children}
      </div>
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
        <StickyDisclosure summary={t("common.gameNotes")} inUse={draft.notes !== ""}>
          <TextArea
            name="notes"
            label={t("composer.notes")}
            hint={t("composer.notesHint")}
            rows={3}
            value={draft.notes}
            onChange={(event) => change({ notes: event.currentTarget.value })}
          />
        </StickyDisclosure>
        <StickyDisclosure summary={t("composer.privateNotes", { count: noteCount })} inUse={noteCount > 0}>
          <PrivateNotesFields draft={draft} recipients={recipients} gmTitle={gmTitle} onChange={change} />
        </StickyDisclosure>
      </TextEditor>
      {data?.meanwhile && <Meanwhile posts={data.meanwhile} />}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Submit ref={postButton} name="intent" value="post" onClick={() => control.pending || setSent(draft)}>
          {t("composer.post")}
        </Submit>
        <Submit name="intent" value="preview" className="button without-script">
          {t("composer.saveAndPreview")}
        </Submit>
        <span className={draft.audience === EVERYONE ? "hint" : "badge secret"}>
          {t("composer.seenBy", { audience })}
        </span>
        <span className="hint ml-auto" role="status">
          {saved !== "untouched" && !isBlank(draft) && t(`composer.saved.${saved}`)}
        </span>
      </div>
      {error?.code === "signInRequired" && (
        <a href={paths.signIn(paths.scene(start.sceneId))}>{t("composer.signInAgain")}</a>
      )}
    </ControlledForm>
  );
}

/** Opens when it comes to hold something, and does not shut under the writer when they empty it. */
function StickyDisclosure({ inUse, ...props }: { summary: string; inUse: boolean; children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState(inUse);
  if (inUse && !opened) setOpened(true);
  return <Disclosure open={opened || undefined} {...props} />;
}
