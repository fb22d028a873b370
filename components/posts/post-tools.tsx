import type { ReactNode } from "react";
import { PostVerdictButtons } from "@/components/review/verdict-buttons";
import { Menu } from "@/components/ui/menu";
import { paths } from "@/lib/paths";
import type { PostView } from "@/lib/server/posts/views";
import type { T } from "@/messages/translate";
import { Byline } from "./byline";

export function PostTools({ post, canWrite, t }: { post: PostView; canWrite: boolean; t: T }): ReactNode {
  const { id, can, status } = post;
  const awaitsVerdict = can.review && status === "pending";
  return (
    <>
      {awaitsVerdict && <PostVerdictButtons post={post} t={t} />}
      {status === "returned" && can.edit && (
        <a href={paths.post(id, "edit")} className="button primary self-start">
          {t("posts.rewrite")}
        </a>
      )}
      <Menu id={`menu-${id}`} label={t("posts.menu")} bare>
        <Byline post={post} t={t} />
        {can.review && canWrite && <a href={paths.post(id, "roll")}>{t("posts.rollOn")}</a>}
        {canWrite && status !== "deleted" && (
          <a href={`${paths.scene(post.sceneId)}?quote=${id}#composer`}>{t("posts.quote")}</a>
        )}
        {can.edit && <a href={paths.post(id, "edit")}>{t("posts.edit")}</a>}
        {can.review && !can.edit && !awaitsVerdict && <a href={paths.post(id, "review")}>{t("review.amend")}</a>}
        {can.tend && <a href={paths.post(id, "secrets")}>{t(can.review ? "posts.secrets" : "posts.addNote")}</a>}
        {can.report && <a href={paths.post(id, "report")}>{t("admin.report.link")}</a>}
      </Menu>
    </>
  );
}
