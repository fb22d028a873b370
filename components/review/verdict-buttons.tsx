import type { ReactNode } from "react";
import { reviewPostAction, reviewRollAction } from "@/app/_actions/review";
import { ActionButton } from "@/components/ui/action-button";
import { anchor, paths } from "@/lib/paths";
import type { PostView } from "@/lib/server/posts/views";
import type { T } from "@/messages/translate";

/** `query` is added to the links to the other verdicts' forms. */
export function PostVerdictButtons({ post, query = "", t }: { post: PostView; query?: string; t: T }): ReactNode {
  const forms = paths.post(post.id, "review") + query;
  return (
    <div className="verdict">
      <ActionButton
        action={reviewPostAction}
        hidden={{ id: post.id, revision: post.revision, verdict: "approve" }}
        anchor={`#${anchor(post.id)}`}
        className="button primary"
      >
        {t("review.approve")}
      </ActionButton>
      <a href={forms} className="button">
        {t("review.amend")}
      </a>
      {post.status !== "returned" && (
        <a href={`${forms}#return`} className="button">
          {t("review.returnIt")}
        </a>
      )}
    </div>
  );
}

export function RollVerdictButtons({ id, query = "", t }: { id: string; query?: string; t: T }): ReactNode {
  return (
    <div className="verdict">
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
