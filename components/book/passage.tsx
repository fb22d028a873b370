import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import type { Wording } from "@/components/campaigns/wording";
import { Portrait } from "@/components/characters/portrait";
import { Prose } from "@/components/ui/page";
import { anchor } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { Passage } from "@/lib/server/book/passages";
import { PostAsides } from "@/components/posts/post-asides";
import { speakerName } from "@/messages/speaker-name";

export function BookPassage({ passage, ...wording }: Wording & { passage: Passage }): ReactNode {
  const { campaign, t } = wording;
  const { id, speaker, audience } = passage;
  const name = speakerName(speaker, t);
  return (
    <article
      id={anchor(id)}
      className="passage"
      aria-label={name}
      data-passage={id}
      data-secret={audience !== EVERYONE || undefined}
    >
      {!passage.continues && (
        <h2 className="voice">
          {speaker.kind !== "narrator" && <Portrait {...speaker} />}
          {name}
        </h2>
      )}
      <p className="badges">
        <AudienceLabel audience={audience} {...wording} />
        {passage.returned && (
          <span className="badge" data-status="returned">
            {t("posts.statuses.returned")}
          </span>
        )}
      </p>
      {passage.html && <Prose html={passage.html} lang={campaign.language} />}
      <PostAsides post={passage} {...wording} />
    </article>
  );
}
