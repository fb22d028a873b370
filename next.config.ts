import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  serverExternalPackages: ["@prisma/adapter-better-sqlite3"],
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Well over the limit on an image, so that one a little too large still gets an answer that names the limit.
  experimental: { serverActions: { bodySizeLimit: "24mb" } },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
        // `no-referrer` would make browsers send forms with a null origin, which server actions refuse.
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
    // A file has no head in which to say it, and may be an unlisted campaign's.
    ...["/api/:path*", "/images/:path*", "/:path(.*\\.(?:json|atom|epub|md|html|zip))"].map((source) => ({
      source,
      headers: [{ key: "X-Robots-Tag", value: "noindex" }],
    })),
  ],
};

export default config;
