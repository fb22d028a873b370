"use client";

import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Disclosure } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import type { Finding, ShownRoll } from "./check";

interface Props {
  campaignId: string;
  /** Without one, the whole ledger is checked. */
  roll?: ShownRoll;
  atOnce?: boolean;
}

export function Verifier({ campaignId, roll, atOnce }: Props): ReactNode {
  const t = useT();
  const [progress, setProgress] = useState<number | null>(null);
  const [finding, setFinding] = useState<Finding | null>(null);

  async function verify(): Promise<void> {
    if (progress !== null) return;
    setFinding(null);
    setProgress(0);
    try {
      setFinding(await (await import("./check")).checkLedger(campaignId, roll, setProgress, t));
    } catch {
      setFinding({ result: "unreadable", lines: [t("ledger.noDownload")], details: [] });
    }
    setProgress(null);
  }

  function acceptRestore(): Promise<void> {
    finding?.accept?.();
    return verify();
  }

  const start = useEffectEvent(verify);
  useEffect(() => {
    if (atOnce) queueMicrotask(() => void start());
  }, [atOnce]);

  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (finding) result.current?.scrollIntoView({ block: "nearest" });
  }, [finding]);

  return (
    <div className="stack gap-3">
      <button
        type="button"
        className="button primary needs-script self-start"
        onClick={verify}
        aria-disabled={progress !== null}
      >
        {t(roll ? "ledger.verifyRoll" : "ledger.verifyAll")}
      </button>
      <p className="hint without-script">{t("ledger.needsScript")}</p>
      {progress !== null && <progress value={progress} aria-label={t("ledger.checking")} className="w-full" />}
      <div ref={result} role="status">
        {finding && (
          <div className="finding stack gap-2" data-result={finding.result}>
            <p className="text-lg font-semibold">{t(`ledger.results.${finding.result}`)}</p>
            {finding.lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
            {finding.accept && (
              <button type="button" className="button self-start" onClick={acceptRestore}>
                {t("ledger.acceptRestore")}
              </button>
            )}
            {finding.details.length > 0 && (
              <Disclosure summary={t("ledger.details")}>
                {finding.details.map((line, index) => (
                  <p key={index} className="text-sm">
                    {line}
                  </p>
                ))}
              </Disclosure>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
