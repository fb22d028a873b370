import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { editPostAction } from "@/app/_actions/posts";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { DeletePost } from "@/components/posts/delete-post";
import { Form, Submit } from "@/components/ui/form";
import { getPost } from "@/lib/server/posts/queries";
import { AboutPost, PostEditor } from "../post-page";
import { editNotePage } from "./edit-note";

export const generateMetadata = titled((t) => t("posts.edit"));

export default async function EditPostPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const page = await shown(getPost(viewer, (await props.params).id));
  const { noteId } = await queryOf(props);
  if (noteId) return editNotePage(page, noteId);
  const { post } = page;
  if (!post.can.edit) notFound();
  return (
    <AboutPost page={page} title={t("posts.editTitle")}>
      <Form action={editPostAction} hidden={{ id: post.id, sceneId: post.sceneId, revision: post.revision }}>
        <PostEditor page={page} />
        <p className="hint">{t(post.status === "posted" ? "posts.editHint" : "posts.editJudgedHint")}</p>
        <Submit>{t("posts.saveEdit")}</Submit>
      </Form>
      <DeletePost post={post} t={t} />
    </AboutPost>
  );
}
