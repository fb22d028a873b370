import type { ReactNode } from "react";
import { MOST_UNREAD } from "@/lib/limits";
import { paths } from "@/lib/paths";
import type { Unread } from "@/lib/server/scenes/unread";
import type { T } from "@/messages/translate";

type UnreadScene = Unread & { id: string };

export function UnreadLink({ scene: { id, unread, firstUnreadId }, t }: { scene: UnreadScene; t: T }): ReactNode {
  return (
    firstUnreadId && (
      <a href={paths.inScene(id, firstUnreadId)} className="badge strong">
        {unread > MOST_UNREAD ? t("turns.manyUnread", { count: MOST_UNREAD }) : t("scenes.unread", { count: unread })}
      </a>
    )
  );
}

/** Leads to a campaign's first unread post, the story before any other talk. */
export function ContinueReading({ scenes, t }: { scenes: (UnreadScene & { kind: string })[]; t: T }): ReactNode {
  const unread = scenes.filter(({ firstUnreadId }) => firstUnreadId);
  const next = unread.find(({ kind }) => kind === "story") ?? unread[0];
  return (
    next?.firstUnreadId && (
      <a href={paths.inScene(next.id, next.firstUnreadId)} className="button primary self-start">
        {t(next.begun ? "turns.continueReading" : "book.begin")}
      </a>
    )
  );
}
