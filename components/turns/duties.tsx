import type { ReactNode } from "react";
import { listed } from "@/components/campaigns/wording";
import { Time } from "@/components/ui/time";
import type { Duty } from "@/lib/server/turns/duties";
import type { T } from "@/messages/translate";

/** Each is one link, as wide as the page, to where it is done. */
export function Duties({ duties, t }: { duties: Duty[]; t: T }): ReactNode {
  return (
    <ol className="stack gap-2">
      {duties.map(({ kind, path, campaign, scene, characters, count, since }) => (
        <li key={kind + campaign.id + path}>
          <a href={path} className="card hover:border-sea block py-3 no-underline">
            <span className="block text-lg font-semibold">
              {t(`home.duties.${kind}`, { count })}
              {characters.length > 0 && ` · ${listed(characters, t)}`}
            </span>
            <span className="hint block">
              {scene ? `${campaign.title} › ${scene.title}` : campaign.title}
              {since && (
                <>
                  {` · ${t("turns.since")} `}
                  <Time at={since} t={t} />
                </>
              )}
            </span>
          </a>
        </li>
      ))}
    </ol>
  );
}
