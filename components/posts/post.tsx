import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import type { Wording } from "@/components/campaigns/wording";
import { Portrait } from "@/components/characters/portrait";
import { Prose } from "@/components/ui/page";
import { anchor, paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { PostView } from "@/lib/server/posts/views";
import { speakerName } from "@/messages/speaker-name";
import { Byline } from "./byline";
import { PostAsides } from "./post-asides";

interface Props extends Wording {
  post: PostView;
  unread?: boolean;
  /** The post's controls, whose menu holds the byline. */
  children?: ReactNode;
}

export function Post({ post, unread, children, ...wording }: Props): ReactNode {
  const { campaign, t } = wording;
  const { speaker } = post;
  const name = speakerName(speaker, t);
  return (
    <article
      id={anchor(post.id)}
      className="post"
      aria-label={name}
      data-secret={post.audience !== EVERYONE || post.held || undefined}
    >
      <header>
        {speaker.kind === "narrator" ? <span className="portrait narrator" aria-hidden /> : <Portrait {...speaker} />}
        <div className="badges">
          <h2 className="speaker">
            {speaker.kind === "character" ? <a href={paths.character(speaker.id)}>{name}</a> : name}
          </h2>
          {unread && <span className="badge strong">{t("scenes.new")}</span>}
          <AudienceLabel audience={post.audience} {...wording} />
          {post.standIn && <span className="badge">{t("turns.standIn")}</span>}
          {post.held && <span className="badge secret">{t("posts.held")}</span>}
          {post.status !== "posted" && post.status !== "deleted" && (
            <span className="badge" data-status={post.status}>
              {t(`posts.statuses.${post.status}`)}
            </span>
          )}
          {post.hasHistory && (
            <a className="byline" href={paths.post(post.id, "history")}>
              {t("posts.history")}
            </a>
          )}
        </div>
      </header>
      {post.returnNote && (
        <p className="aside secret">
          <span className="eyebrow">{t("posts.returnNote")}</span>
          {post.returnNote}
        </p>
      )}
      {post.status === "deleted" && (
        <p className="tombstone">{t(post.takenDown ? "admin.tombstone" : "posts.tombstone")}</p>
      )}
      {post.html && <Prose html={post.html} lang={campaign.language} />}
      <PostAsides post={post} status={post.status} withTools={Boolean(children)} {...wording} />
      {children || <Byline post={post} t={t} />}
    </article>
  );
}
