import type { ReactNode } from "react";
import type { Result } from "@/lib/ledger/records";
import type { T } from "@/messages/translate";
import { outcomeInWords } from "./result-words";

export function OutcomeStamp({ result, t }: { result: Result; t: T }): ReactNode {
  return (
    result.outcome && (
      <strong className="outcome" data-outcome={result.outcome}>
        {outcomeInWords(result, t)}
      </strong>
    )
  );
}
