"use client";

import type { ReactNode } from "react";
import { AudiencePicker } from "@/components/audience/audience-picker";
import { TextArea } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import type { Draft, NoteDraft } from "@/lib/drafts";
import { extractPrivateMarkup, hasPrivateMarkup } from "@/lib/narration/private-markup";
import { EVERYONE } from "@/lib/policy/audience";
import type { Face } from "@/lib/server/campaigns/names";
import { foldName } from "@/lib/text";

interface Props {
  recipients: Face[];
  onChange(changes: Partial<Draft>): void;
}

/** There is always one empty note at the end, so that adding another needs no script. */
export function PrivateNotesFields({
  privateNotes,
  recipients,
  gmTitle,
  onChange,
}: Props & { privateNotes: NoteDraft[]; gmTitle: string }): ReactNode {
  const t = useT();
  const last = privateNotes.at(-1);
  const notes = last && last.text.trim() === "" ? privateNotes : [...privateNotes, { text: "", audience: [] }];
  const change = (index: number, note: NoteDraft): void => onChange({ privateNotes: notes.with(index, note) });
  return notes.map((note, index) => (
    <div key={index} className="aside secret stack gap-2">
      <TextArea
        name={`privateNotes.${index}.text`}
        label={t("composer.privateNote", { number: index + 1 })}
        rows={2}
        value={note.text}
        onChange={(event) => change(index, { ...note, text: event.currentTarget.value })}
      />
      <AudiencePicker
        privateOnly
        name={`privateNotes.${index}.audience`}
        label={t("composer.noteFor", { number: index + 1 })}
        characters={recipients}
        gmTitle={gmTitle}
        value={note.audience}
        onChange={(audience) => change(index, { ...note, audience: audience === EVERYONE ? [] : [...audience] })}
      />
    </div>
  ));
}

/** For `[private=…]` typed out of habit. A name that matches no character leaves the note for the GMs alone. */
export function PrivateMarkupOffer({ draft, recipients, onChange }: Props & { draft: Draft }): ReactNode {
  const t = useT();
  if (!hasPrivateMarkup(draft.text) && !hasPrivateMarkup(draft.notes)) return null;

  function move(): void {
    const [body, aside] = [extractPrivateMarkup(draft.text), extractPrivateMarkup(draft.notes)];
    const moved = [...body.notes, ...aside.notes].map(({ to, text }) => {
      const names = to.split(/[,;]/).map(foldName);
      return { text, audience: recipients.filter(({ name }) => names.includes(foldName(name))).map(({ id }) => id) };
    });
    onChange({
      text: body.text,
      notes: aside.text,
      privateNotes: [...draft.privateNotes.filter(({ text }) => text.trim()), ...moved],
    });
  }

  return (
    <button type="button" className="button needs-script self-start" onClick={move}>
      {t("composer.moveToNote")}
    </button>
  );
}
