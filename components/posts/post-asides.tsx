import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import type { Wording } from "@/components/campaigns/wording";
import { RollCard } from "@/components/rolls/roll-card";
import { Prose } from "@/components/ui/page";
import { personName } from "@/lib/former-member";
import { anchor, paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { PostView } from "@/lib/server/posts/views";
import { GameNotes } from "./game-notes";

interface Props extends Wording {
  post: Pick<PostView, "id" | "rolls" | "notesHtml" | "privateNotes">;
  /** The status that the post's head shows. */
  status?: PostView["status"];
  /** The post has its controls, so its notes have theirs. */
  withTools?: boolean;
}

/** What follows a post's text: its rolls, its game notes and its private notes. */
export function PostAsides({ post, status, withTools, ...wording }: Props): ReactNode {
  const { campaign, t } = wording;
  return (
    <>
      {post.rolls.map((roll) => (
        <RollCard key={roll.id} id={anchor(roll.id)} roll={roll} statusShown={roll.status === status} {...wording} />
      ))}
      <GameNotes html={post.notesHtml} lang={campaign.language} t={t} />
      {post.privateNotes.map((note) => (
        <div key={note.id} className="aside secret">
          <p className="flex flex-wrap items-center justify-between gap-x-3">
            <span className="eyebrow">
              {t(note.audience === EVERYONE ? "posts.revealedNote" : "posts.privateNoteBy", {
                name: personName(note.authorName, t),
              })}
            </span>
            <AudienceLabel audience={note.audience} {...wording} />
          </p>
          <Prose html={note.html} lang={campaign.language} />
          {withTools && (note.revision > 1 || note.canEdit) && (
            <p className="tools">
              {note.canEdit && <a href={paths.note(post.id, note.id, "edit")}>{t("posts.editNote")}</a>}
              {note.revision > 1 && <a href={paths.note(post.id, note.id, "history")}>{t("posts.history")}</a>}
            </p>
          )}
        </div>
      ))}
    </>
  );
}
