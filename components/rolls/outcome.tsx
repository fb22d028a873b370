import type { ReactNode } from "react";
import type { ShownResult } from "@/lib/server/rolls/views";
import type { T } from "@/messages/translate";
import { outcomeInWords } from "./result-words";

export function OutcomeStamp({ result, t }: { result: ShownResult; t: T }): ReactNode {
  return (
    result.outcome && (
      <strong className="outcome" data-outcome={result.tie ? "tie" : result.outcome}>
        {outcomeInWords(result, t)}
      </strong>
    )
  );
}
