"use client";

import type { MouseEvent, ReactNode } from "react";
import { useT } from "@/components/ui/translations";
import { ProgressBar } from "./progress-bar";
import { useProgress } from "./use-progress";

/** A plain link, so the browser saves the file itself; a script adds how far it has got. Needs the `downloads` messages. */
export function DownloadLink({
  href,
  className = "button",
  children,
}: {
  href: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const { progress, start } = useProgress();

  function follow({ currentTarget: link }: MouseEvent<HTMLAnchorElement>): void {
    const address = new URL(link.href);
    address.searchParams.set("progress", start());
    link.href = address.href;
  }

  return (
    <div className="flex flex-col items-start gap-2">
      <a href={href} download rel="nofollow" className={className} onClick={follow}>
        {children}
      </a>
      <ProgressBar progress={progress} label={progress ? t(`downloads.${progress.state}`) : ""} />
    </div>
  );
}
