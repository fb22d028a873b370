import { isSecure } from "@/lib/server/site/caller";

export function contentPolicy(nonce: string): string {
  // No `upgrade-insecure-requests`, which would break a site served over plain HTTP on a LAN.
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    // Bars and portraits are drawn with style attributes. A style can load nothing from elsewhere.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function protectiveHeaders(policy: string): Record<string, string> {
  return {
    "Content-Security-Policy": policy,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    // `no-referrer` would make browsers send forms with a null origin, which is refused.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
    // Over plain HTTP a browser ignores these, and complains of the second.
    ...(isSecure() && {
      "Strict-Transport-Security": "max-age=31536000",
      "Cross-Origin-Opener-Policy": "same-origin",
    }),
  };
}
