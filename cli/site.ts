import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { closeSite, prepareSite, requireSite } from "@/lib/server/site/prepare";
import { settings } from "@/lib/server/site/settings";

/** The bundle is in dist/, one folder down like this file. */
export const packageFolder = fileURLToPath(new URL("..", import.meta.url));
export const migrationsFolder = join(packageFolder, "prisma/migrations");

export function openSite(): ReturnType<typeof prepareSite> {
  // SQLite's large sorts and libvips's large images spill into temporary files, which hold private text and pictures.
  process.env.TMPDIR = settings().dataFolder;
  return prepareSite(migrationsFolder);
}

export async function withSite(work: () => Promise<void>): Promise<void> {
  await openSite();
  try {
    await work();
  } finally {
    await closeSite();
  }
}

/** For a command that has nothing to do on a new site, and so must not make one. */
export async function withExistingSite(work: () => Promise<void>): Promise<void> {
  await requireSite();
  await withSite(work);
}
