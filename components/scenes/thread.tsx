import type { ReactNode } from "react";
import { Post } from "@/components/posts/post";
import { PostTools } from "@/components/posts/post-tools";
import { RollVerdictButtons } from "@/components/review/verdict-buttons";
import { CallCard } from "@/components/rolls/call-card";
import { RollCard } from "@/components/rolls/roll-card";
import { withReadyHtml } from "@/components/ui/ready-html";
import { anchor } from "@/lib/paths";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { T } from "@/messages/translate";

export function Thread({ page, serverNonce, t }: { page: ScenePage; serverNonce: string; t: T }): ReactNode {
  const wording = { campaign: page.campaign, t };
  const canWrite = page.obstacleToWriting === null && !page.borrowed;
  return (
    <div className="thread">
      {page.items.map((item) => {
        switch (item.type) {
          case "post":
            return withReadyHtml(
              <Post key={item.id} post={item.post} unread={page.unreadIds.includes(item.id)} {...wording}>
                {!page.borrowed && <PostTools post={item.post} canWrite={canWrite} t={t} />}
              </Post>,
            );
          case "roll":
            return (
              <div key={item.id} className="loose">
                <RollCard id={anchor(item.id)} roll={item.roll} {...wording} />
                {page.campaign.role === "gm" && item.roll.status === "pending" && (
                  <RollVerdictButtons id={item.id} t={t} />
                )}
              </div>
            );
          case "call":
            return (
              <div key={item.id} className="loose">
                <CallCard call={item.call} serverNonce={canWrite ? serverNonce : null} {...wording} />
              </div>
            );
        }
      })}
    </div>
  );
}
