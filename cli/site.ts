import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { closeSite, prepareSite } from "@/lib/server/site/prepare";

/** The bundle is in dist/, one folder down like this file. */
export const packageFolder = fileURLToPath(new URL("..", import.meta.url));

export function openSite(): void {
  prepareSite(join(packageFolder, "prisma/migrations"));
}

export async function withSite(work: () => Promise<void>): Promise<void> {
  openSite();
  try {
    await work();
  } finally {
    await closeSite();
  }
}
