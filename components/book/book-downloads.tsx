"use client";

import { type ReactNode, useRef } from "react";
import { ProgressBar } from "@/components/downloads/progress-bar";
import { useProgress } from "@/components/downloads/use-progress";
import { Check } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import { paths } from "@/lib/paths";

/** A plain form, so that the browser saves the file itself. The script adds how far it has got. */
export function BookDownloads({
  campaignId,
  mayHoldSecrets,
}: {
  campaignId: string;
  mayHoldSecrets: boolean;
}): ReactNode {
  const t = useT();
  const { progress, start } = useProgress();
  const key = useRef<HTMLInputElement>(null);
  const sendKey = (value: string | null): void => {
    if (key.current) Object.assign(key.current, { value, disabled: value === null });
  };
  return (
    <form className="flex flex-col gap-3" action={paths.campaign(campaignId, "book.epub")}>
      <input ref={key} type="hidden" name="progress" disabled />
      <Check name="notes" label={t("book.download.notes")} />
      {mayHoldSecrets && (
        <Check name="as" value="reader" label={t("book.download.asReader")} hint={t("book.download.asReaderHint")} />
      )}
      <div className="flex flex-wrap gap-2">
        <button className="button grow" onClick={() => sendKey(start())}>
          {t("book.download.epub")}
        </button>
        <button
          className="button grow"
          formAction={paths.campaign(campaignId, "book.md")}
          onClick={() => sendKey(start())}
        >
          {t("book.download.markdown")}
        </button>
        <button
          className="button grow"
          formAction={paths.campaign(campaignId, "book.html")}
          onClick={() => sendKey(null)}
        >
          {t("book.download.print")}
        </button>
      </div>
      <ProgressBar progress={progress} label={progress ? t(`downloads.${progress.state}`) : ""} />
    </form>
  );
}
