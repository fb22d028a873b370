import type { Viewer } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";
import { asAdministrator } from "@/lib/server/moderation/administrator";

/** An attempt is counted as it begins, so only a second one shows that the first failed. */
export async function countDelayedMail(viewer: Viewer): Promise<number> {
  asAdministrator(viewer);
  return db().mail.count({ where: { attempts: { gt: 1 } } });
}
