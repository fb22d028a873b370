import { publicUrl } from "@/lib/server/site/settings";

const LABEL = "[a-z0-9](?:[a-z0-9-]*[a-z0-9])?";
const HOST = new RegExp(`^(?:(?:${LABEL}\\.)*(?=[a-z])${LABEL}\\.?|[\\d.]+|\\[[\\da-f:]+\\])$`);
/** Longer than any real one, even escaped. Parsing a host that is not ASCII takes quadratic time. */
const ENDLESS_HOST = /^https?:\/+[^/?#]{3000}/;
const NOT_IN_A_URI = /%(?![\da-f]{2})|[^\w%.~!$&'()*+,;=:@/?-]/gi;

/** A link's target in full, and as strictly written as e-readers want it. Null if it cannot be made so. */
export function strictAddress(href: string): string | null {
  if (ENDLESS_HOST.test(href) || !URL.canParse(href, publicUrl("/"))) return null;
  const { protocol, origin, hostname, username, password, pathname, search, hash } = new URL(href, publicUrl("/"));
  const rest = escaped(pathname + search) + (hash && `#${escaped(hash.slice(1))}`);
  if (protocol === "mailto:") return /^[^/#]/.test(rest) && !hostname ? protocol + rest : null;
  return HOST.test(hostname) && !username && !password ? origin + rest : null;
}

function escaped(part: string): string {
  return part.replace(NOT_IN_A_URI, encodeURIComponent);
}
