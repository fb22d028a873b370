"use client";

import { type ReactNode, useState } from "react";
import { TextArea } from "@/components/ui/fields";
import { useField } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import type { Source } from "@/lib/server/posts/content";
import type { EditorSetup } from "./editor-setup";
import { TextEditor } from "./text-editor";

interface Props {
  source: Source;
  setup: EditorSetup;
  characterName: string | null;
}

/** For changing a text that is already posted. Until it is touched, it follows the text that stands. */
export function RevisionEditor({ source, setup, characterName }: Props): ReactNode {
  const t = useT();
  const [text, notes] = [useField("text").sent?.[0], useField("notes").sent?.[0]];
  const [changed, setChanged] = useState<Source | null>(text === undefined ? null : { text, notes: notes ?? "" });
  const current = changed ?? source;
  return (
    <TextEditor
      name="text"
      label={t("composer.postedText")}
      value={current.text}
      onChange={(next) => setChanged({ ...current, text: next })}
      setup={setup}
      characterName={characterName}
    >
      <Disclosure summary={t("common.gameNotes")} open={source.notes !== "" || undefined}>
        <TextArea
          name="notes"
          label={t("composer.notes")}
          value={current.notes}
          onChange={(event) => setChanged({ ...current, notes: event.currentTarget.value })}
        />
      </Disclosure>
    </TextEditor>
  );
}
