import { archiveEndpoints } from "./archive";
import { campaignEndpoints } from "./campaigns";
import { endpoint, type Endpoint } from "./endpoint";
import { gameEndpoints } from "./game";
import { inboxEndpoints } from "./inbox";
import { lifecycleEndpoints } from "./lifecycle";
import { liveEndpoints } from "./live";
import { moderationEndpoints } from "./moderation";
import { openApi } from "./openapi";
import { postEndpoints } from "./posts";
import { readersEndpoints } from "./readers";
import { recruitmentEndpoints } from "./recruitment";
import { rollEndpoints } from "./rolls";
import { searchEndpoints } from "./search";
import { sheetEndpoints } from "./sheets";
import { toolEndpoints } from "./tools";
import { turnsEndpoints } from "./turns";

const ENDPOINTS: Endpoint[] = [
  endpoint({ method: "GET", path: "/openapi.json", summary: "This description", verbatim: true }, () =>
    openApi(ENDPOINTS),
  ),
  ...toolEndpoints,
  ...campaignEndpoints,
  ...postEndpoints,
  ...rollEndpoints,
  ...sheetEndpoints,
  ...gameEndpoints,
  ...archiveEndpoints,
  ...inboxEndpoints,
  ...lifecycleEndpoints,
  ...liveEndpoints,
  ...moderationEndpoints,
  ...readersEndpoints,
  ...recruitmentEndpoints,
  ...searchEndpoints,
  ...turnsEndpoints,
];

export function findEndpoint(method: string, segments: string[]): { endpoint: Endpoint; id: string } | undefined {
  for (const candidate of ENDPOINTS) {
    const pattern = candidate.path.split("/").slice(1);
    const isVariable = (part: string): boolean => part.startsWith("{");
    const fits =
      pattern.length === segments.length &&
      pattern.every((part, index) => isVariable(part) || part === segments[index]);
    if (fits && candidate.method === method)
      return { endpoint: candidate, id: segments[pattern.findIndex(isVariable)] ?? "" };
  }
  return undefined;
}
