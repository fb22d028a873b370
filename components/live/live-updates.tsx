"use client";

import { type ReactNode, useEffect, useState } from "react";
import { bindDashes } from "@/lib/narration/html/bind-dashes";
import { anchor } from "@/lib/paths";
import { KeepPlace } from "./keep-place";
import { type LivePage, useLive } from "./use-live";

interface Props extends Omit<LivePage, "firstId"> {
  /** The page's posts and cards, each with what to say when it arrives. Null for one's own. */
  items: { id: string; news: string | null }[];
  language: string;
  words: Record<"narrator" | "denied" | "unwritable" | "reload", string>;
}

export function LiveUpdates({ sceneId, stamp, items, language, words }: Props): ReactNode {
  const { early, stopped } = useLive({ sceneId, stamp, firstId: items[0]?.id });
  const [seen, setSeen] = useState({ ids: new Set(items.map(({ id }) => id)), arrived: items.slice(0, 0) });
  const fresh = items.filter(({ id }) => !seen.ids.has(id));
  if (fresh.length > 0) {
    // What comes in above the page's old start is earlier play, and no news.
    const start = items.findIndex(({ id }) => seen.ids.has(id));
    const arrived = fresh.filter((item) => item.news && items.indexOf(item) > start);
    setSeen({ ids: new Set([...seen.ids, ...fresh.map(({ id }) => id)]), arrived });
  }
  const waiting = early.filter(({ id }) => !seen.ids.has(id));
  const [first] = seen.arrived;

  return (
    <>
      <KeepPlace stamp={stamp} />
      <div className="sr-only" aria-live="polite">
        {seen.arrived.map(({ id, news }) => (
          <p key={id}>{news}</p>
        ))}
      </div>
      {waiting.length > 0 && (
        <div className="thread">
          {waiting.map(({ id, speaker, html }) => (
            <article key={id} className="post">
              <h2 className="speaker">{speaker ?? words.narrator}</h2>
              <div className="prose" lang={language} dangerouslySetInnerHTML={{ __html: bindDashes(html) }} />
            </article>
          ))}
        </div>
      )}
      {stopped ? (
        <p role="alert" className="card fixed inset-x-4 top-2 z-20 mx-auto max-w-xl shadow-lg print:hidden">
          {words[stopped]} <a href={location.pathname}>{words.reload}</a>
        </p>
      ) : (
        first && <Pointer key={first.id} {...first} />
      )}
    </>
  );
}

/** Leads to something that arrived out of view, until it has been seen. */
function Pointer({ id, news }: Props["items"][number]): ReactNode {
  const [lies, setLies] = useState<"above" | "below" | null>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => {
      if (!entry || entry.isIntersecting) observer.disconnect();
      setLies(!entry || entry.isIntersecting ? null : entry.boundingClientRect.top < 0 ? "above" : "below");
    });
    const target = document.getElementById(anchor(id));
    if (target) observer.observe(target);
    return () => observer.disconnect();
  }, [id]);
  return (
    lies && (
      <button
        type="button"
        className={`button primary gap-2 fixed inset-x-0 z-20 mx-auto w-fit max-w-[90vw] shadow-lg print:hidden ${lies === "above" ? "top-2" : "bottom-2"}`}
        onClick={() => document.getElementById(anchor(id))?.scrollIntoView()}
      >
        <span aria-hidden>{lies === "above" ? "↑" : "↓"}</span> {news}
      </button>
    )
  );
}
