import type { Speaker } from "@/lib/server/posts/speaker";
import type { T } from "@/messages/translate";

export function speakerName(speaker: Speaker, t: T): string {
  return speaker.kind === "narrator" ? t("common.narrator") : speaker.name;
}
