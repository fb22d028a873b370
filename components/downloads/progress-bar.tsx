import type { ReactNode } from "react";
import type { ProgressView } from "@/lib/server/downloads/progress";

export function ProgressBar({ progress, label }: { progress: ProgressView | null; label: string }): ReactNode {
  const running = progress?.state === "waiting" || progress?.state === "working";
  return (
    <>
      {running && (
        <progress
          className="bg-rule [&::-moz-progress-bar]:bg-sea [&::-webkit-progress-bar]:bg-rule [&::-webkit-progress-value]:bg-sea h-2 w-full max-w-sm appearance-none overflow-hidden rounded-full"
          aria-label={label}
          max={100}
          value={progress.state === "working" ? progress.percent : undefined}
        />
      )}
      {/* Always there, since a screen reader announces only changes to a status that it already knows. */}
      <p role="status" className={progress ? (progress.state === "failed" ? "form-error" : "text-faded") : "sr-only"}>
        {progress && label}
      </p>
    </>
  );
}
