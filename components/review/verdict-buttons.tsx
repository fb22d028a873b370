import type { ReactNode } from "react";
import { reviewPostAction, reviewRollAction } from "@/app/_actions/review";
import { ActionButton } from "@/components/ui/action-button";
import { anchor, paths } from "@/lib/paths";
import type { PostView } from "@/lib/server/posts/views";
import type { T } from "@/messages/translate";

/** `query` is added to the link to the amendment form. */
export function PostVerdictButtons({ post, query = "", t }: { post: PostView; query?: string; t: T }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton
        action={reviewPostAction}
        hidden={{ id: post.id, revision: post.revision, verdict: "approve" }}
        anchor={`#${anchor(post.id)}`}
        className="button primary"
      >
        {t("review.approve")}
      </ActionButton>
      <a href={paths.post(post.id, "review") + query} className="button">
        {t("review.amendOrReturn")}
      </a>
    </div>
  );
}

export function RollVerdictButtons({ id, query = "", t }: { id: string; query?: string; t: T }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton
        action={reviewRollAction}
        hidden={{ id, verdict: "approve" }}
        anchor={`#${anchor(id)}`}
        className="button primary"
      >
        {t("review.approve")}
      </ActionButton>
      <a href={paths.roll(id) + query} className="button">
        {t("review.amendOrVoid")}
      </a>
    </div>
  );
}
