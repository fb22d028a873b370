import type { ReactNode } from "react";
import { sealRevisionAction } from "@/app/_actions/posts";
import type { Wording } from "@/components/campaigns/wording";
import { describeAmendment } from "@/components/rolls/amendment";
import { ConfirmedButton } from "@/components/ui/action-button";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import type { Look } from "@/lib/narration/rendered-diff";
import type { Diff, RevisionView } from "@/lib/server/posts/history";

export function History({
  postId,
  noteId = "",
  revisions,
  campaign,
  t,
}: Wording & { postId: string; noteId?: string; revisions: RevisionView[] }): ReactNode {
  return (
    <ol className="stack" reversed>
      {revisions.toReversed().map((revision) => (
        <li key={revision.number} className="card stack gap-3">
          <div>
            <h2 className="text-xl">
              {t(`posts.revisions.${revision.kind}`, { name: personName(revision.editorName, t) })}
            </h2>
            <p className="hint">
              {t("posts.revisionNumber", { number: revision.number })} · <Time at={revision.at} t={t} />
            </p>
          </div>
          {revision.reason && (
            <p className="aside">
              <span className="eyebrow">{t("review.reason")}</span>
              {revision.reason}
            </p>
          )}
          {revision.rolls.map(({ reason, amendment }, index) => (
            <p key={index} className="amendment">
              {reason}: <b>{describeAmendment(amendment, t)}</b>
            </p>
          ))}
          {revision.sealed && <p className="badge secret self-start">{t("posts.sealed")}</p>}
          {revision.changes && <WordDiff diff={revision.changes.text} lang={campaign.language} />}
          {revision.changes?.notes.some(({ text }) => text) && (
            <div className="aside">
              <span className="eyebrow">{t("common.gameNotes")}</span>
              <WordDiff diff={revision.changes.notes} lang={campaign.language} />
            </div>
          )}
          {revision.canSeal && (
            <ConfirmedButton
              action={sealRevisionAction}
              hidden={{ id: postId, noteId, number: revision.number }}
              summary={t("posts.seal")}
              warning={t("posts.sealWarning")}
            >
              {t("posts.sealConfirm")}
            </ConfirmedButton>
          )}
        </li>
      ))}
    </ol>
  );
}

const TAGS = { same: "span", added: "ins", removed: "del" } as const;

function WordDiff({ diff, lang }: { diff: Diff; lang: string }): ReactNode {
  return (
    <p className="prose diff" lang={lang}>
      {diff.map(({ kind, text, look = {} }, index) => {
        const Tag = TAGS[kind];
        return <Tag key={index}>{inLook(text, look)}</Tag>;
      })}
    </p>
  );
}

function inLook(text: string, { strong, em, tag, href }: Look): ReactNode {
  let set: ReactNode = tag ? <span data-tag>{text}</span> : text;
  if (em) set = <em>{set}</em>;
  if (strong) set = <strong>{set}</strong>;
  if (!href) return set;
  return (
    <a href={href} rel="nofollow ugc noreferrer">
      {set}
    </a>
  );
}
