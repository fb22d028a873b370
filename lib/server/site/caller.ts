import type { IncomingMessage } from "node:http";
import { networkOf } from "./network";
import { settings } from "./settings";

/** Where a request came from, as the outermost layer saw it. */
export interface Caller {
  /** What limits count by: for IPv6, the /64. */
  address: string;
  /** It can only have come from this machine. */
  local: boolean;
}

const ADDRESS_HEADER = "x-bitacora-address";
const LOCAL_HEADER = "x-bitacora-local";
const PATH_HEADER = "x-bitacora-path";
const FORWARDING_HEADER = /^(x-forwarded-.*|forwarded|x-real-ip|via)$/;

/** Records the caller in the headers, before the framework adds forwarding headers of its own. */
export function stampCaller({ headers, socket, url: path }: IncomingMessage): Caller {
  const { host, url, trustProxy } = settings();
  const forwarding = Object.keys(headers).filter((name) => FORWARDING_HEADER.test(name));
  const requestedHost = (headers.host ?? "").replace(/:\d+$/, "");
  const local = forwarding.length === 0 && [host, new URL(url).hostname, requestedHost].every(isLoopback);
  // The last address is the one that the trusted proxy added; the caller wrote the others.
  const forwardedFor = trustProxy
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : undefined;

  if (!trustProxy) for (const name of forwarding) Reflect.deleteProperty(headers, name);
  // Server actions compare the origin with this, and a proxy may have replaced the Host header.
  if (headers.origin === url) headers["x-forwarded-host"] = new URL(url).host;
  const address = networkOf(forwardedFor || (socket.remoteAddress ?? "unknown"));
  headers[ADDRESS_HEADER] = address;
  headers[PATH_HEADER] = path;
  headers[LOCAL_HEADER] = String(local);
  return { address, local };
}

export function readCaller(headers: Headers): Caller {
  return { address: headers.get(ADDRESS_HEADER) ?? "unknown", local: headers.get(LOCAL_HEADER) === "true" };
}

/** The address that was asked for, which layouts are not otherwise told. */
export function requestedPath(headers: Headers): string {
  const [path = "/", query = ""] = (headers.get(PATH_HEADER) ?? "/").split(/\?(.*)/);
  const kept = query.split("&").filter((pair) => pair && !/^_rsc(=|$)/.test(pair));
  return kept.length > 0 ? `${path}?${kept.join("&")}` : path;
}

/** Whether callers reach the site over HTTPS. */
export function isSecure(): boolean {
  return settings().url.startsWith("https:");
}

/** Whether the links that the site gives out lead to it only from its own machine. */
export function isLocalSite(): boolean {
  return isLoopback(new URL(settings().url).hostname);
}

function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
