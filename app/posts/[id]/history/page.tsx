import type { ReactNode } from "react";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { sceneTrail } from "@/components/campaigns/wording";
import { History } from "@/components/posts/history";
import { Empty, Page } from "@/components/ui/page";
import { getHistory } from "@/lib/server/posts/history";
import { getPost } from "@/lib/server/posts/queries";

export const generateMetadata = titled((t) => t("posts.history"));

export default async function HistoryPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await params;
  const page = await shown(getPost(viewer, id));
  const revisions = await getHistory(viewer, id);
  return (
    <Page
      title={t("posts.history")}
      trail={sceneTrail(page, id)}
      lead={<p className="hint">{t("posts.historyLead")}</p>}
    >
      {page.post.status === "deleted" && <Empty>{t("posts.tombstone")}</Empty>}
      <History postId={id} revisions={revisions} campaign={page.campaign} t={t} />
    </Page>
  );
}
