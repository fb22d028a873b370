import { db } from "@/lib/server/db/client";

export async function checkHealth(): Promise<void> {
  await db().site.findFirst({ select: { id: true } });
}
