import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { editNoteAction } from "@/app/_actions/posts";
import { shown } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { getNoteText, type PostPage } from "@/lib/server/posts/queries";
import { AboutPost } from "../post-page";

export async function editNotePage(page: PostPage, noteId: string): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id, sceneId, privateNotes } = page.post;
  const { revision } = privateNotes.find((note) => note.id === noteId && note.canEdit) ?? notFound();
  const text = await shown(getNoteText(viewer, id, noteId));
  return (
    <AboutPost page={page} title={t("posts.editNote")}>
      <Form action={editNoteAction} hidden={{ id, sceneId, noteId, revision }}>
        <TextArea
          name="text"
          label={t("posts.noteText")}
          hint={t("posts.editNoteHint")}
          defaultValue={text}
          rows={7}
          required
        />
        <Submit>{t("posts.saveEdit")}</Submit>
      </Form>
    </AboutPost>
  );
}
