import type { ReactNode } from "react";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { sceneTrail } from "@/components/campaigns/wording";
import { History } from "@/components/posts/history";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { earlierThan, getHistory, historyQuery } from "@/lib/server/posts/history";
import { getPost } from "@/lib/server/posts/queries";
import { soundQuery } from "@/lib/sound-query";

export const generateMetadata = titled((t) => t("posts.history"));

export default async function HistoryPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await props.params;
  const page = await shown(getPost(viewer, id));
  const query = historyQuery.parse(soundQuery(historyQuery, await queryOf(props)));
  const revisions = await shown(getHistory(viewer, id, { ...query, rendered: true }));
  const earlier = earlierThan(revisions);
  const { noteId } = query;
  const here = noteId ? `${paths.note(id, noteId, "history")}&` : `${paths.post(id, "history")}?`;
  return (
    <Page
      title={t(noteId ? "posts.noteHistory" : "posts.history")}
      trail={sceneTrail(page, id)}
      lead={<p className="hint">{t("posts.historyLead")}</p>}
    >
      {page.post.status === "deleted" && <Empty>{t("posts.tombstone")}</Empty>}
      <History postId={id} noteId={noteId} revisions={revisions} campaign={page.campaign} t={t} />
      {earlier && (
        <a className="button self-end" rel="next" href={`${here}before=${earlier}`}>
          {t("common.older")}
        </a>
      )}
    </Page>
  );
}
