import ipaddr from "ipaddr.js";

/** What one caller holds: an IPv4 address, or the /64 of an IPv6 one. Some proxies add a port, which is dropped. */
export function networkOf(written: string): string {
  const address = written.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").replace(/%.*/, "");
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  return `${parsed.toNormalizedString().split(":", 4).join(":")}::/64`;
}
