"use client";

import { type ReactNode, useEffect, useState } from "react";
import { recall, remember } from "@/components/ui/browser-store";
import { TextArea } from "@/components/ui/fields";
import { useField } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import type { Source } from "@/lib/server/posts/content";
import type { EditorSetup } from "./editor-setup";
import { TextEditor } from "./text-editor";

interface Props {
  /** Names the unsent changes in the browser's storage, where they outlive a reload or a lapsed sign-in. */
  storageKey: string;
  source: Source;
  setup: EditorSetup;
  characterName: string | null;
}

/** For changing a text that is already posted. Until it is touched, it follows the text that stands. */
export function RevisionEditor({ storageKey, source, setup, characterName }: Props): ReactNode {
  const t = useT();
  const [text, notes] = [useField("text").sent?.[0], useField("notes").sent?.[0]];
  const [changed, setChanged] = useState<Source | null>(text === undefined ? null : { text, notes: notes ?? "" });
  const [unsent, setUnsent] = useState<Source | null>(null);

  useEffect(() => {
    const kept = recall<Source>(storageKey);
    const wasSaved = kept?.text === source.text && kept.notes === source.notes;
    if (wasSaved) remember(storageKey, null);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the server's HTML cannot know what the browser kept
    setUnsent(wasSaved ? null : kept);
  }, [storageKey, source.text, source.notes]);

  const current = changed ?? source;
  function change(next: Source): void {
    setChanged(next);
    remember(storageKey, next);
  }

  return (
    <>
      {unsent && !changed && (
        <p className="aside warning">
          {t("composer.unsentEdit")}{" "}
          <button type="button" className="link" onClick={() => change(unsent)}>
            {t("composer.restoreEdit")}
          </button>
        </p>
      )}
      <TextEditor
        name="text"
        label={t("composer.postedText")}
        value={current.text}
        onChange={(next) => change({ ...current, text: next })}
        setup={setup}
        characterName={characterName}
      >
        <Disclosure summary={t("common.gameNotes")} open={source.notes !== "" || undefined}>
          <TextArea
            name="notes"
            label={t("composer.notes")}
            value={current.notes}
            onChange={(event) => change({ ...current, notes: event.currentTarget.value })}
          />
        </Disclosure>
      </TextEditor>
    </>
  );
}
