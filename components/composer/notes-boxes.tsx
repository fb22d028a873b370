"use client";

import { memo, type ReactNode } from "react";
import { TextArea } from "@/components/ui/fields";
import { StickyDisclosure } from "@/components/ui/sticky-disclosure";
import { useT } from "@/components/ui/translations";
import type { Draft } from "@/lib/drafts";
import type { Face } from "@/lib/server/campaigns/names";
import { PrivateNotesFields } from "./private-notes-fields";

interface Props extends Pick<Draft, "notes" | "privateNotes"> {
  recipients: Face[];
  gmTitle: string;
  onChange(changes: Partial<Draft>): void;
}

export const NotesBoxes = memo(function NotesBoxes({ notes, ...props }: Props): ReactNode {
  const t = useT();
  const count = props.privateNotes.filter(({ text }) => text.trim()).length;
  return (
    <>
      <StickyDisclosure summary={t("common.gameNotes")} inUse={notes !== ""}>
        <TextArea
          name="notes"
          label={t("composer.notes")}
          hint={t("composer.notesHint")}
          rows={3}
          value={notes}
          onChange={(event) => props.onChange({ notes: event.currentTarget.value })}
        />
      </StickyDisclosure>
      <StickyDisclosure summary={t("composer.privateNotes", { count })} inUse={count > 0}>
        <PrivateNotesFields {...props} />
      </StickyDisclosure>
    </>
  );
});
