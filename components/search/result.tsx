import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import type { Wording } from "@/components/campaigns/wording";
import { Time } from "@/components/ui/time";
import { paths } from "@/lib/paths";
import type { SearchResult } from "@/lib/server/search/views";
import { speakerName } from "@/messages/speaker-name";

export function Result({ result, ...wording }: Wording & { result: SearchResult }): ReactNode {
  const { campaign, t } = wording;
  const name = speakerName(result.speaker, t);
  return (
    <li className="stack gap-1">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <a className="font-semibold" href={paths.inScene(result.sceneId, result.postId)}>
          {result.noteId ? t("search.noteBy", { name }) : name} · {result.sceneTitle}
        </a>
        <AudienceLabel audience={result.audience} {...wording} />
      </div>
      <p className="font-serif" lang={campaign.language}>
        {result.excerpt.map(({ text, match }, index) =>
          match ? (
            <mark key={index} className="bg-brass/25 text-ink rounded-sm font-semibold">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </p>
      <p className="byline">
        <Time at={result.createdAt} t={t} />
      </p>
    </li>
  );
}
