import type { ReactNode } from "react";
import { shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import type { Wording } from "@/components/campaigns/wording";
import { Post } from "@/components/posts/post";
import { PostVerdictButtons, RollVerdictButtons } from "@/components/review/verdict-buttons";
import { RollCard } from "@/components/rolls/roll-card";
import { Empty, Page, Section } from "@/components/ui/page";
import { personName } from "@/lib/former-member";
import { anchor, paths } from "@/lib/paths";
import { getQueue, type QueueItem } from "@/lib/server/review/queue";

export const generateMetadata = titled((t) => t("review.title"));

const BACK_HERE = `?next=${paths.review}`;

export default async function ReviewPage(): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const groups = await shown(getQueue(viewer));
  return (
    <Page title={t("review.title")}>
      {groups.length === 0 && <Empty>{t("review.empty")}</Empty>}
      {groups.map(({ campaign, playerId, playerName, items }) => (
        <Section
          key={campaign.id + playerId}
          id={anchor(campaign.id + playerId)}
          title={`${personName(playerName, t)} · ${campaign.title}`}
        >
          {items.map((item) => (
            <QueueEntry key={item.id} item={item} campaign={campaign} t={t} />
          ))}
        </Section>
      ))}
    </Page>
  );
}

function QueueEntry({ item, ...wording }: Wording & { item: QueueItem }): ReactNode {
  const { t } = wording;
  const sceneId = item.type === "post" ? item.post.sceneId : item.roll.sceneId;
  const remark =
    item.type === "roll"
      ? t(item.postDeleted ? "review.postDeleted" : "review.unposted")
      : item.post.status === "returned" && t("review.withAuthor");
  return (
    <div className="card queued">
      <p className="badges">
        <a href={paths.inScene(sceneId, item.id)}>{item.sceneTitle}</a>
        {remark && <span className="badge">{remark}</span>}
      </p>
      {item.type === "post" ? <Post post={item.post} {...wording} /> : <RollCard roll={item.roll} {...wording} />}
      {item.type === "post" ? (
        <PostVerdictButtons post={item.post} query={BACK_HERE} t={t} />
      ) : (
        <RollVerdictButtons id={item.id} query={BACK_HERE} t={t} />
      )}
    </div>
  );
}
