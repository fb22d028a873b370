import type { ReactNode } from "react";
import { deletePostAction } from "@/app/_actions/posts";
import { ConfirmedButton } from "@/components/ui/action-button";
import type { PostView } from "@/lib/server/posts/views";
import type { T } from "@/messages/translate";

export function DeletePost({ post, t }: { post: PostView; t: T }): ReactNode {
  return (
    <ConfirmedButton
      action={deletePostAction}
      hidden={{ id: post.id, sceneId: post.sceneId }}
      summary={t("posts.delete")}
      warning={t("posts.deleteWarning")}
    >
      {t("posts.deleteConfirm")}
    </ConfirmedButton>
  );
}
