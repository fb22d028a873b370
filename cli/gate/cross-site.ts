import type { IncomingHttpHeaders } from "node:http";
import { settings } from "@/lib/server/site/settings";

/** Whether a browser sent this for a page of another origin. What has neither header did not come from a browser. */
export function isCrossSite({ origin, host, "sec-fetch-site": site }: IncomingHttpHeaders): boolean {
  if (site) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, except on localhost, a browser sends only the origin.
  if (origin === undefined || origin === settings().url) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}
