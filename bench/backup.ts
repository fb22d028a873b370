import { join } from "node:path";
import { closeSite } from "@/lib/server/site/prepare";
import { settings } from "@/lib/server/site/settings";
import { measureCommand } from "./command";
import type { Figure } from "./figure";
import { seedCampaign } from "./seed";

const POSTS = 20_000;

export async function measureBackup(): Promise<Figure[]> {
  await seedCampaign(POSTS);
  await closeSite();
  const file = join(settings().dataFolder, "site.zip");
  const backup = await measureCommand("backup", file);
  const restore = await measureCommand("restore", file);
  if (!restore.stdout.includes(`${POSTS} posts`)) throw new Error(`Not every post was restored:\n${restore.stdout}`);
  return [
    { name: "Backup of 20,000 posts: time", value: backup.seconds, unit: "s" },
    { name: "Backup of 20,000 posts: peak memory", value: backup.megabytes, unit: "MB" },
    { name: "Restore of 20,000 posts: time", value: restore.seconds, unit: "s" },
    { name: "Restore of 20,000 posts: peak memory", value: restore.megabytes, unit: "MB" },
  ];
}
