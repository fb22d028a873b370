"use client";

import { memo, type ReactNode, useState } from "react";
import { TextArea } from "@/components/ui/fields";
import { Disclosure } from "@/components/ui/page";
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

/** Opens when it comes to hold something, and does not shut under the writer when they empty it. */
function StickyDisclosure({ inUse, ...props }: { summary: string; inUse: boolean; children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState(inUse);
  if (inUse && !opened) setOpened(true);
  return <Disclosure open={opened || undefined} {...props} />;
}
