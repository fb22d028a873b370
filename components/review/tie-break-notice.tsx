import type { ReactNode } from "react";
import type { CallView } from "@/lib/server/calls/views";
import type { T } from "@/messages/translate";

/** For a GM who is about to amend an answer to one of these calls. */
export function TieBreakNotice({ calls, t }: { calls: CallView[]; t: T }): ReactNode {
  return calls.length > 0 && <p className="aside warning">{t("review.tieBreak")}</p>;
}
