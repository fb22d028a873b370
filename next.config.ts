import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  serverExternalPackages: ["@prisma/adapter-better-sqlite3"],
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    // Or a lock file in some folder above would be taken to mark the project's root.
    root: process.cwd(),
    rules: { "*.woff2": { condition: { query: "?url" }, type: "asset" } },
  },
  // The optimiser would keep copies of images outside the data folder, and serve them to anyone.
  images: { unoptimized: true },
  // What to fetch early is then said in the page, which may be kept and served again, and not in a header.
  reactMaxHeadersLength: 0,
  // Metadata goes in the head for everyone, so that a page has one form.
  htmlLimitedBots: /.*/,
  experimental: {
    // Well over the limit on an image, so that one a little too large still gets an answer that names the limit.
    serverActions: { bodySizeLimit: "24mb" },
    // A build would ask the npm registry about newer versions of Next.
    agentUpgrade: false,
    isrFlushToDisk: false,
    // Or the first visitor after a start would wait while every other page loads.
    preloadEntriesOnStart: false,
    turbopackSourceMaps: false,
  },
  headers: async () => [
    // A file has no head in which to say it, and may be an unlisted campaign's.
    ...["/api/:path*", "/images/:path*", "/:path(.*\\.(?:json|atom|epub|md|html|zip))"].map((source) => ({
      source,
      headers: [{ key: "X-Robots-Tag", value: "noindex" }],
    })),
    // Every page's header shows it, and would blink while the browser asked whether it had changed.
    { source: "/icon.svg", headers: [{ key: "Cache-Control", value: "public, max-age=86400" }] },
  ],
};

export default config;
