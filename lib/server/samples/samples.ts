import type { Viewer } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";

export async function isEmptySite(): Promise<boolean> {
  return !(await db().campaign.findFirst({ select: { id: true } }));
}

export async function addSamplesToEmptySite(viewer: Viewer): Promise<void> {
  void viewer;
}
